import { zodResolver } from '@hookform/resolvers/zod';
import { useEffect, useRef } from 'react';
import { useForm, type UseFormRegisterReturn } from 'react-hook-form';
import * as z from 'zod/mini';
import type { FailedDeviceWrite } from '@/api/device-queue';
import { deviceQueue, useDeviceWrites } from '@/api/device-writes';
import type { Device } from '@/generated/types';
import { zDeviceMeta } from '@/generated/validators';

const zNameForm = z.object({
  custom_name: z.pipe(
    zDeviceMeta.shape.custom_name,
    z.transform((name) => name?.trim() ?? ''),
  ),
});

export interface NameForm {
  field: UseFormRegisterReturn;
  isSaving: boolean;
  failure: FailedDeviceWrite | undefined;
  save: () => void;
}

/** Held above the tabs, so that a look at the incidents keeps what was typed. */
export function useNameForm({ deviceid, meta }: Device, onSaved: () => void): NameForm {
  const { pending, failed } = useDeviceWrites();
  const failure = failed.find(({ deviceId, change }) => deviceId === deviceid && change.kind === 'rename');
  const sending = pending.find(({ deviceId, change }) => deviceId === deviceid && change.kind === 'rename');
  const unsaved = (sending ?? failure)?.change;
  const storedName = meta?.custom_name ?? '';
  const { register, handleSubmit } = useForm({
    resolver: zodResolver(zNameForm),
    values: { custom_name: unsaved?.kind === 'rename' ? unsaved.name : storedName },
    resetOptions: { keepDirtyValues: true },
  });

  const isOpen = useRef(false);
  useEffect(() => {
    isOpen.current = true;
    return () => {
      isOpen.current = false;
    };
  }, []);

  async function rename(name: string): Promise<void> {
    // Sending an untouched name could undo another parent's rename.
    const isUntouched = !unsaved && name === storedName;
    const isStored = isUntouched || (await deviceQueue.write(deviceid, { kind: 'rename', name }));
    if (isStored && isOpen.current) onSaved();
  }

  return {
    field: register('custom_name'),
    isSaving: sending !== undefined,
    failure,
    save: () => void handleSubmit(({ custom_name }) => rename(custom_name))(),
  };
}
