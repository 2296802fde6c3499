import { zodResolver } from '@hookform/resolvers/zod';
import { Trans, useLingui } from '@lingui/react/macro';
import { useRef, type ReactNode, type SubmitEvent } from 'react';
import { useForm } from 'react-hook-form';
import { useNavigate } from 'react-router-dom';
import * as z from 'zod/mini';
import { useCurrentProfile } from '@/components/current-profile';
import { errorReason } from '@/components/error-reason';
import { zTypedProfileName } from '@/components/profile-name-schema';
import { urls } from '@/lib/urls';
import { Button, ButtonLink } from '@/ui/button';
import { Card } from '@/ui/card';
import { Notice } from '@/ui/notice';
import { TextField } from '@/ui/text-field';

const zProfileForm = z.object({ profile_name: zTypedProfileName });

interface ProfileFormProps {
  name: string;
  hint?: string;
  /** Resolves to whether the name was stored. */
  onSave: (name: string) => Promise<boolean>;
}

export function ProfileForm({ name, hint, onSave }: ProfileFormProps): ReactNode {
  const { t } = useLingui();
  const navigate = useNavigate();
  const list = urls.profiles(useCurrentProfile().profile);
  const { register, handleSubmit, setError, formState } = useForm({
    resolver: zodResolver(zProfileForm),
    defaultValues: { profile_name: name },
  });
  const { errors, isSubmitting } = formState;
  // The second half of a double click comes before the button is disabled.
  const isBusy = useRef(false);
  const form = useRef<HTMLFormElement>(null);

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (isBusy.current) return;
    isBusy.current = true;
    void handleSubmit(async ({ profile_name }) => {
      try {
        // A parent who has moved on in the meantime is not pulled back.
        if ((await onSave(profile_name)) && form.current) await navigate(list);
      } catch (error) {
        setError('root', { message: errorReason(error) });
      }
    })(event).finally(() => (isBusy.current = false));
  }

  return (
    <Card className="max-w-lg">
      <form ref={form} noValidate className="space-y-4" onSubmit={submit}>
        <TextField
          label={t`Profile name`}
          hint={hint}
          error={errors.profile_name?.message}
          autoComplete="off"
          autoFocus
          aria-required
          {...register('profile_name')}
        />
        {errors.root && (
          <Notice tone="danger" role="alert" title={t`Not saved`}>
            {errors.root.message}
          </Notice>
        )}
        <div className="flex justify-end gap-2 max-sm:*:grow">
          <ButtonLink to={list}>
            <Trans>Cancel</Trans>
          </ButtonLink>
          <Button type="submit" variant="primary" disabled={isSubmitting}>
            <Trans>Save</Trans>
          </Button>
        </div>
      </form>
    </Card>
  );
}
