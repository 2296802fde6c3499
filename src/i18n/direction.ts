import { i18n } from '@lingui/core';
import { directionOf } from '@/domain/languages';

/** Radix assumes left to right unless it is told. */
export function textDirection(): 'ltr' | 'rtl' {
  return directionOf(i18n.locale);
}
