import { useLocation, useNavigate } from 'react-router-dom';
import type { CategoryGroup } from '@/domain/catalog';

export type FilteringTab = CategoryGroup | 'custom';

/** The tab that the address names, valid or not, and a way to change it. */
export function useHashTab(): [string, (tab: FilteringTab | undefined) => void] {
  const { hash, search } = useLocation();
  const navigate = useNavigate();
  return [hash.slice(1), (tab) => void navigate({ search, hash: tab ?? '' }, { replace: true })];
}
