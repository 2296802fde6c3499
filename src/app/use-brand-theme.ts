import { useLayoutEffect } from 'react';
import { useUiSettings } from '@/api/ui-settings';
import { applyTheme } from '@/ui/theme/apply-theme';

export function useBrandTheme(): void {
  const colors = useUiSettings().data?.theme?.light;
  useLayoutEffect(() => {
    const scheme = matchMedia('(prefers-color-scheme: dark)');
    const apply = (): void => applyTheme(colors ?? {});
    apply();
    scheme.addEventListener('change', apply);
    return () => scheme.removeEventListener('change', apply);
  }, [colors]);
}
