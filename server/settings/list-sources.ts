import { DEFAULT_SOURCES } from '../lists/default-sources';
import type { ListSources } from '../lists/sources';
import type { SettingsFile } from './file-schema';

/** A list that the file names has those sources alone. The others keep their defaults, unless these are off. */
export function chooseSources({
  defaults = true,
  ...named
}: NonNullable<SettingsFile['lists']>): ListSources {
  return { ...(defaults && DEFAULT_SOURCES), ...named };
}
