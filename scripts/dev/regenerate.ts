import { join } from 'node:path';
import type { Plugin } from 'vite';

/** Regenerates at the start and whenever openapi.yaml is saved. Vite then reloads what changed. */
export function regenerateOnSave(): Plugin {
  return {
    name: 'porchlight:regenerate',
    configureServer({ watcher, config: { root, logger } }) {
      let queue = Promise.resolve();
      const regenerate = (): void => {
        queue = queue.then(async () => {
          const { syncGenerated } = await import('../generate/sync');
          const { ok, message } = await syncGenerated(root, 'write');
          if (ok) logger.info(message, { timestamp: true });
          else
            logger.error(`${message}\nThe last good files stay in use. Save again to retry.`, {
              timestamp: true,
            });
        });
      };
      watcher.on('all', (_event, path) => {
        if (path === join(root, 'openapi.yaml')) regenerate();
      });
      regenerate();
    },
  };
}
