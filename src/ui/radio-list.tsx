import { useId, type ReactNode } from 'react';

interface RadioListProps<Value extends string> {
  label: string;
  options: { value: Value; label: string; description?: string }[];
  value: Value;
  onChange: (value: Value) => void;
}

export function RadioList<Value extends string>({
  label,
  options,
  value,
  onChange,
}: RadioListProps<Value>): ReactNode {
  const name = useId();
  return (
    <div role="radiogroup" aria-label={label} className="divide-y rounded-xl border bg-card shadow-xs">
      {options.map((option, index) => (
        <label
          key={option.value}
          className="flex min-h-11 cursor-pointer items-center gap-3 px-4 py-3 text-sm"
        >
          <input
            type="radio"
            name={name}
            aria-label={option.label}
            aria-describedby={`${name}${index}`}
            className="size-5 shrink-0 accent-primary-ink"
            checked={option.value === value}
            onChange={() => onChange(option.value)}
          />
          <span className="min-w-0">
            <span className="block font-medium">{option.label}</span>
            <span id={`${name}${index}`} className="block whitespace-pre-line text-muted-foreground">
              {option.description}
            </span>
          </span>
        </label>
      ))}
    </div>
  );
}
