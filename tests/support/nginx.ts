import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { findNginx } from '../../scripts/setup/nginx';

/** Real nginx, as one process with all its files in `folder`, serving one site's config. */
export async function startNginx(folder: string, site: string) {
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (kind) => `${kind}_temp_path ${join(folder, kind)};`,
  );
  const [config, pidFile] = [join(folder, 'nginx.conf'), join(folder, 'nginx.pid')];
  writeFileSync(
    config,
    `daemon off; master_process off; pid ${pidFile}; error_log stderr; events {}
     http { include /etc/nginx/mime.types; access_log off; ${temporary.join(' ')}\n${site}\n}`,
  );
  const nginx = spawn(findNginx() ?? 'nginx', ['-c', config], { stdio: ['ignore', 'ignore', 'pipe'] });
  let log = '';
  nginx.stderr.on('data', (chunk) => (log += chunk));
  const closed = once(nginx, 'close');
  // It writes this file once it listens.
  while (!existsSync(pidFile)) {
    if (await Promise.race([closed, delay(20)])) throw new Error(`nginx did not start: ${log}`);
  }
  return async () => {
    nginx.kill();
    await closed;
  };
}
