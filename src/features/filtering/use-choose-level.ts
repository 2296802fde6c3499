import { plural, t } from '@lingui/core/macro';
import { useMode } from '@/api/catalog';
import { saveQueue } from '@/api/saving';
import { offerUndo, useUndoOffer } from '@/api/undo';
import { useCurrentProfile } from '@/components/current-profile';
import type { Intent } from '@/domain/intents';
import { CUSTOM_PRESET } from '@/domain/names';
import { categoryList, choiceOf, chosenPreset, droppedChoices } from '@/domain/presets';
import type { Catalog } from '@/generated/types';
import type { Level } from './levels';

function changeMessage(title: string, dropped: number): string {
  if (dropped === 0) return t`The filter level is now ${title}.`;
  return plural(dropped, {
    one: `The filter level is now ${title}. This dropped # of your custom choices.`,
    other: `The filter level is now ${title}. This dropped # of your custom choices.`,
  });
}

export function useChooseLevel(catalog: Catalog, levels: Level[]): (level: Level) => void {
  const profile = useCurrentProfile();
  const mode = useMode();
  const [earlier] = useUndoOffer()?.undo ?? [];

  return ({ id, title }) => {
    const before = chosenPreset(profile);
    const now: Intent = {
      type: 'choose-preset',
      id: before,
      mode,
      title: levels.find((level) => level.id === before)?.title ?? before,
      categories: categoryList(profile),
    };
    // Trying several presets in a row, as arrow keys do, must not bury the parent's own list.
    const undo = earlier?.type === 'choose-preset' && earlier.id === CUSTOM_PRESET ? earlier : now;
    const choice = choiceOf(id, catalog.presets, mode);
    const dropped = droppedChoices(undo, choice.categories ?? categoryList(profile));
    saveQueue.add(profile.profile, { type: 'choose-preset', title, ...choice });
    offerUndo({ profileId: profile.profile, message: changeMessage(title, dropped.length), undo: [undo] });
  };
}
