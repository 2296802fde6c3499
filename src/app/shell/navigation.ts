import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { House, ShieldCheck, type LucideIcon } from 'lucide-react';
import type { FeatureId } from '@/domain/names';
import { urls } from '@/lib/urls';

export interface NavigationEntry {
  label: MessageDescriptor;
  icon: LucideIcon;
  url: (profileId: number) => string;
  feature?: FeatureId;
}

export const MAIN_ENTRIES: NavigationEntry[] = [
  { label: msg`Home`, icon: House, url: urls.home },
  { label: msg`Malware Protection`, icon: ShieldCheck, url: urls.security },
];

export const BOTTOM_ENTRIES: NavigationEntry[] = [];
