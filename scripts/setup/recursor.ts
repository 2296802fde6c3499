import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { findRecursor, RECURSOR_MISSING } from '../../server/dns/find-program';
import { installFromApt } from './apt';
import { run } from './run.js';

/** While this script answers 101, installing a package starts no service. */
const SERVICE_POLICY = '/usr/sbin/policy-rc.d';

/** Debian's own service would take port 53, now and at each boot. */
async function installWithoutService(): Promise<void> {
  const hasPolicy = existsSync(SERVICE_POLICY);
  if (!hasPolicy) {
    writeFileSync(
      SERVICE_POLICY,
      '#!/bin/sh\n[ "$1" = --quiet ] && shift\ncase "$1" in pdns-recursor*) exit 101;; esac\n',
      { mode: 0o755 },
    );
  }
  try {
    await installFromApt('pdns-recursor');
  } finally {
    if (!hasPolicy) rmSync(SERVICE_POLICY, { force: true });
  }
  if (findRecursor() && existsSync('/run/systemd/system'))
    await run('systemctl', ['disable', '--now', 'pdns-recursor']);
}

export async function ensureRecursor(): Promise<void> {
  if (!findRecursor() && process.getuid?.() === 0) await installWithoutService();
  if (!findRecursor()) throw new Error(RECURSOR_MISSING);
}
