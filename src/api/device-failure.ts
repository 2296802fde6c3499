import { createStore } from '@/lib/store';

/** Whether a device write has failed. Apart from the device queue, so that the shell need not load that. */
export const hasDeviceFailure = createStore(false);
