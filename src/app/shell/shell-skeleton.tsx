import type { ReactNode } from 'react';
import { PageSkeleton, Skeleton } from '@/ui/skeleton';

export function ShellSkeleton(): ReactNode {
  return (
    <div className="lg:ps-72">
      <div className="fixed inset-y-0 start-0 hidden w-72 space-y-4 border-e bg-card p-4 lg:block">
        <Skeleton className="h-9 w-36" />
        <Skeleton className="h-12" />
        <Skeleton className="h-64" />
      </div>
      <div className="h-14 border-b bg-card" />
      <main className="mx-auto max-w-5xl p-4 sm:p-6">
        <PageSkeleton />
      </main>
    </div>
  );
}
