// Runs before anything is installed, and loads the rest only once Node is known to be new enough.
import { bootstrap } from './setup/bootstrap.js';

void bootstrap(async () => (await import('./setup/ensure.js')).ensureInstalled());
