import type { Database } from 'better-sqlite3';
import type { Devices } from '../devices';

export type EmbeddedContext = { db: Database; publicUrl: URL; demo: boolean; devices: Devices };
