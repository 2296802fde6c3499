import { useSearchParams } from 'react-router-dom';
import type { ActivityQuery } from '@/api/activity-calls';

const MAX_SEARCH_LENGTH = 2000;

export type ViewChange = Partial<Record<keyof ActivityQuery, string>>;

function wholeNumber(text: string | null): number | undefined {
  return text !== null && /^\d{1,9}$/.test(text) ? Number(text) : undefined;
}

/** The filters and the page, kept in the address. A new filter starts again from the first page. */
export function useActivityView(): [ActivityQuery, (change: ViewChange) => void] {
  const [params, setParams] = useSearchParams();
  const view = {
    profile: wholeNumber(params.get('profile')),
    device: params.get('device') || undefined,
    search: params.get('search')?.slice(0, MAX_SEARCH_LENGTH) || undefined,
    page: wholeNumber(params.get('page')) || undefined,
  };

  function change(part: ViewChange): void {
    // The router's copy of the address lags behind quick changes.
    const next = new URLSearchParams(location.search);
    for (const [name, value] of Object.entries({ page: '', ...part })) {
      if (value) next.set(name, value);
      else next.delete(name);
    }
    setParams(next, { replace: part.page === undefined });
  }

  return [view, change];
}
