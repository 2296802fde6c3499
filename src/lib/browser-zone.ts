import { isTimeZone } from '@/domain/time-zone';

const reported = new Intl.DateTimeFormat().resolvedOptions().timeZone;

/** Some browsers report `Etc/Unknown`, or nothing. */
export const browserZone: string = reported && isTimeZone(reported) ? reported : 'UTC';
