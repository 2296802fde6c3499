import { i18n } from '@lingui/core';
import { t } from '@lingui/core/macro';
import { I18nProvider } from '@lingui/react';
import { createRoot } from 'react-dom/client';
import { canExplain, explainPromptly } from '@/api/explain';
import { readableDomain } from '@/domain/domain-lists/readable';
import type { Profile } from '@/generated/types';
import { ConfirmDialog } from '@/ui/confirm-dialog';
import { decisionText } from './decision-text';
import { threatLabel } from './incidents/labels';
import { profileLabel } from './profile-label';

/** In a root of its own, so that no screen that allows a site can leave the question out. */
function ask(title: string, warning: string): Promise<boolean> {
  const root = createRoot(document.createElement('div'));
  return new Promise<boolean>((answer) =>
    root.render(
      <I18nProvider i18n={i18n}>
        <ConfirmDialog
          title={title}
          action={t`Allow anyway`}
          onConfirm={() => answer(true)}
          onClose={() => answer(false)}
        >
          {warning}
        </ConfirmDialog>
      </I18nProvider>,
    ),
  ).finally(() => root.unmount());
}

export interface AllowCheck {
  isWanted: boolean;
  /** A sentence, if the site would stay blocked all the same. */
  caveat?: string;
}

/** Call it before a site goes on the Allow List, since an exact entry lets a known threat through. */
export async function checkAllow(profile: Profile, domain: string): Promise<AllowCheck> {
  if (!canExplain()) return { isWanted: true };
  const explanation = await explainPromptly(profile.profile, domain);
  const site = readableDomain(domain);
  const name = profileLabel(profile);
  const title = t`Allow ${site} for ${name}?`;
  if (!explanation)
    return { isWanted: await ask(title, t`The server could not say whether this site is a known threat.`) };

  const { threat, if_allowed: then } = explanation;
  const rule = decisionText(then);
  const caveat = then.verdict === 'block' ? t`It stays blocked for now: ${rule}.` : undefined;
  if (!threat) return { isWanted: true, caveat };
  const kind = threatLabel(threat);
  const warning = t`This site is a known threat (${kind}). It may steal passwords or harm the device, and malware protection will no longer block it.`;
  return { isWanted: await ask(title, warning), caveat };
}
