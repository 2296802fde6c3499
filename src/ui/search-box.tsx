import { Search } from 'lucide-react';
import type { ReactNode } from 'react';
import { Input } from './input';

interface SearchBoxProps {
  label: string;
  value: string;
  onChange: (value: string) => void;
}

export function SearchBox({ label, value, onChange }: SearchBoxProps): ReactNode {
  return (
    <div className="relative">
      <Search className="pointer-events-none absolute start-3 top-3 size-5 text-muted-foreground" />
      <Input
        type="search"
        aria-label={label}
        placeholder={label}
        autoCapitalize="none"
        className="ps-10"
        value={value}
        onChange={(event) => onChange(event.target.value)}
      />
    </div>
  );
}
