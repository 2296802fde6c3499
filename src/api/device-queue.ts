import { devicePatch, type DeviceChange } from '@/domain/devices';
import type { Device } from '@/generated/types';
import { listDevices, updateDevice } from './calls';
import { withoutRetry, type ApiClient } from './client';

export class UnknownDeviceError extends Error {
  override readonly name = 'UnknownDeviceError';
}

export interface DeviceWrite {
  deviceId: string;
  change: DeviceChange;
}

export interface FailedDeviceWrite extends DeviceWrite {
  error: unknown;
}

export interface DeviceWrites {
  pending: readonly DeviceWrite[];
  failed: readonly FailedDeviceWrite[];
}

interface DeviceQueueOptions {
  api: ApiClient;
  /** After each write, with the device as stored if the write succeeded. */
  onSettled: (stored: Device | undefined) => void;
}

function isSameField(a: DeviceWrite, b: DeviceWrite): boolean {
  return a.deviceId === b.deviceId && a.change.kind === b.change.kind;
}

/** Sends one write at a time for each device. It outlives a page, so leaving one loses no failure. */
export class DeviceQueue {
  private state: DeviceWrites = { pending: [], failed: [] };
  private readonly lastWrites = new Map<string, Promise<boolean>>();
  private readonly listeners = new Set<() => void>();

  constructor(private readonly options: DeviceQueueOptions) {}

  readonly getState = (): DeviceWrites => this.state;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  /** Resolves to whether the change was stored. One that a newer change overtakes is dropped. */
  write(deviceId: string, change: DeviceChange): Promise<boolean> {
    const write = { deviceId, change };
    const isOther = (each: DeviceWrite): boolean => !isSameField(each, write);
    this.update({
      pending: [...this.state.pending.filter(isOther), write],
      failed: this.state.failed.filter(isOther),
    });
    const result = Promise.resolve(this.lastWrites.get(deviceId)).then(() => this.run(write));
    this.lastWrites.set(deviceId, result);
    return result;
  }

  discard(write: DeviceWrite): void {
    this.update({ failed: this.state.failed.filter((each) => !isSameField(each, write)) });
  }

  private async run(write: DeviceWrite): Promise<boolean> {
    const isWanted = (): boolean => this.state.pending.includes(write);
    if (!isWanted()) return false;
    const { api, onSettled } = this.options;
    try {
      // A retry starts again from the read, so that it cannot send a `meta` that has aged meanwhile.
      onSettled(await api.retry(() => this.readAndPatch(write)));
      return isWanted();
    } catch (error) {
      // A failed visit loses nothing: the device stays new until it is opened again.
      if (isWanted() && write.change.kind !== 'visit')
        this.update({ failed: [...this.state.failed, { ...write, error }] });
      onSettled(undefined);
      return false;
    } finally {
      this.update({ pending: this.state.pending.filter((each) => each !== write) });
    }
  }

  private async readAndPatch({ deviceId, change }: DeviceWrite): Promise<Device> {
    const api = withoutRetry(this.options.api);
    const device = (await listDevices(api)).find(({ deviceid }) => deviceid === deviceId);
    if (!device) throw new UnknownDeviceError(deviceId);
    const patch = devicePatch(device, change);
    if (patch) await updateDevice(api, deviceId, patch);
    return { ...device, ...patch };
  }

  private update(changed: Partial<DeviceWrites>): void {
    this.state = { ...this.state, ...changed };
    for (const listener of this.listeners) listener();
  }
}
