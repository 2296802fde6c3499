// npm runs this to pack Porchlight or install it from git, but also after each install in a checkout.
import { bootstrap } from './setup/bootstrap.js';

const { npm_command: command, npm_config_global: global, npm_config_local_prefix: project } = process.env;
const isCheckoutInstall =
  project === process.cwd() && global !== 'true' && command !== 'pack' && command !== 'publish';

// A checkout builds when a command needs it, so that its install works even while the build is broken.
if (!isCheckoutInstall) {
  void bootstrap(async () => {
    const { installState } = await import('./setup/installed.js');
    const { ensureBuilt, ensureInstalled } = await import('./setup/ensure.js');
    if (installState('.') === 'missing') await ensureInstalled();
    await ensureBuilt();
  });
}
