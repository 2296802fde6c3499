import type { Category, Preset } from '@/generated/types';

export function catalogTitle({ name, title }: Category | Preset): string {
  return title?.trim() || name;
}
