import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { run } from './run.js';

/** While this script answers 101, installing a package starts no service. */
const SERVICE_POLICY = '/usr/sbin/policy-rc.d';

export async function installFromApt(name: string): Promise<void> {
  console.log(`Installing ${name} with apt-get.`);
  const env = { DEBIAN_FRONTEND: 'noninteractive' };
  // One unreachable source fails the update, while the others may still have the package.
  await run('apt-get', ['update'], env);
  await run('apt-get', ['install', '--yes', '--no-install-recommends', name], env);
}

/** Debian's own service would take its port, now and at each boot. */
export async function installWithoutService(name: string): Promise<void> {
  const hasPolicy = existsSync(SERVICE_POLICY);
  if (!hasPolicy) {
    const script = `#!/bin/sh\n[ "$1" = --quiet ] && shift\ncase "$1" in ${name}*) exit 101;; esac\n`;
    writeFileSync(SERVICE_POLICY, script, { mode: 0o755 });
  }
  try {
    await installFromApt(name);
  } finally {
    if (!hasPolicy) rmSync(SERVICE_POLICY, { force: true });
  }
  if (existsSync('/run/systemd/system')) await run('systemctl', ['disable', '--now', name]);
}
