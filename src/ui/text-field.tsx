import { useId, type ComponentProps, type ReactNode } from 'react';
import { Input } from './input';

export function FieldError({ id, children }: { id?: string; children: ReactNode }): ReactNode {
  return (
    <p id={id} role="alert" className="text-sm font-medium text-danger-ink">
      {children}
    </p>
  );
}

interface TextFieldProps extends ComponentProps<'input'> {
  label: string;
  hint?: string;
  error?: string;
  /** A button beside the input. */
  action?: ReactNode;
}

export function TextField({ label, hint, error, action, ...props }: TextFieldProps): ReactNode {
  const id = useId();
  const noteId = `${id}-note`;
  return (
    <div className="space-y-1.5">
      <label htmlFor={id} className="block text-sm font-medium">
        {label}
      </label>
      <div className="flex gap-2">
        <Input
          id={id}
          aria-invalid={Boolean(error)}
          aria-describedby={error || hint ? noteId : undefined}
          {...props}
        />
        {action}
      </div>
      {error && <FieldError id={noteId}>{error}</FieldError>}
      {!error && hint && (
        <p id={noteId} className="text-sm text-muted-foreground">
          {hint}
        </p>
      )}
    </div>
  );
}
