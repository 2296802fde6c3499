/** When the browser's clock next shows a time such as 07:30, in milliseconds. */
export function nextClockTime(clock: string, nowMs: number): number {
  const [hours, minutes] = clock.split(':').map(Number);
  const now = new Date(nowMs);
  const onDay = (ahead: number): number =>
    new Date(now.getFullYear(), now.getMonth(), now.getDate() + ahead, hours, minutes).getTime();
  return onDay(0) > nowMs ? onDay(0) : onDay(1);
}
