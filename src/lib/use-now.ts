import { useEffect, useState } from 'react';

/** The time in milliseconds, renewed on each step of the clock and whenever the tab comes back into view. */
export function useNow(stepMs: number): number {
  const [now, setNow] = useState(() => Date.now());
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout>;
    const schedule = (): void => {
      timer = setTimeout(tick, stepMs - (Date.now() % stepMs));
    };
    const tick = (): void => {
      clearTimeout(timer);
      setNow(Date.now());
      schedule();
    };
    schedule();
    document.addEventListener('visibilitychange', tick);
    return () => {
      clearTimeout(timer);
      document.removeEventListener('visibilitychange', tick);
    };
  }, [stepMs]);
  return now;
}
