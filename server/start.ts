import { networkInterfaces } from 'node:os';
import { buildApp } from './app';
import { rememberPublicUrl } from './auth/invites';
import type { Config } from './config';
import { openDatabase, type Database } from './db/open';
import { ensureDefaultProfile } from './db/profiles';
import { checkDemoRules } from './demo/rules';
import { seedDemo } from './demo/seed';
import { startingSettings } from './household/starting-settings';
import { listen } from './network/listen';
import { publicUrlFor } from './network/public-url';
import { modeOf } from './settings/ui-config';

export interface RunningServer {
  /** The public address, with no trailing slash. */
  url: string;
  /** The port that it listens on, which a proxy's address need not show. */
  port: number;
  db: Database;
  close: () => Promise<void>;
}

export async function startServer(config: Config): Promise<RunningServer> {
  checkDemoRules(config);
  // Binding comes first: sign-in needs the public address, and with port 0 only the bind tells it.
  const listener = await listen(config.host, config.port);
  let db: Database | undefined;
  try {
    const publicUrl = config.url ?? publicUrlFor(config.host, listener.port, networkInterfaces());
    db = openDatabase(config.dataDir);
    prepareHousehold(db, config);
    const app = await buildApp({ config, db, publicUrl });
    rememberPublicUrl(db, publicUrl);
    listener.serve((request, response) => app.routing(request, response));

    let closing: Promise<void> | undefined;
    const close = async (): Promise<void> => {
      await listener.close();
      await app.close();
      db?.close();
    };
    return { url: publicUrl.origin, port: listener.port, db, close: () => (closing ??= close()) };
  } catch (error) {
    await listener.close();
    db?.close();
    throw error;
  }
}

function prepareHousehold(db: Database, config: Config): void {
  const mode = modeOf(config.ui);
  db.transaction(() => {
    ensureDefaultProfile(db, startingSettings(mode));
    if (config.demo) seedDemo(db, mode, new Date());
  }).immediate();
}
