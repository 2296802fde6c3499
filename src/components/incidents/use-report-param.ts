import { useNavigate, useSearchParams } from 'react-router-dom';
import { parseTimeRange, type TimeRange } from '@/domain/reports/range';

export function useReportParam(name: 'timeRange' | 'profile'): [string | null, (value: string) => void] {
  const [params] = useSearchParams();
  const navigate = useNavigate();
  const set = (value: string): void => {
    // The browser's address, not this render's: a tap just before may not have been drawn yet.
    const next = new URLSearchParams(location.search);
    next.set(name, value);
    void navigate({ search: next.toString(), hash: location.hash }, { replace: true });
  };
  return [params.get(name), set];
}

export function useTimeRange(): [TimeRange, (range: TimeRange) => void] {
  const [text, set] = useReportParam('timeRange');
  return [parseTimeRange(text), set];
}
