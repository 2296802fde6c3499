import type { ReactNode } from 'react';

/** `children` say what to do next. */
export function EmptyState({ title, children }: { title: string; children?: ReactNode }): ReactNode {
  return (
    <div className="space-y-1 rounded-xl border border-dashed px-4 py-6 text-center text-sm">
      <p className="font-medium">{title}</p>
      {children && <div className="text-muted-foreground">{children}</div>}
    </div>
  );
}
