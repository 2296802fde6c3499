import type { ReactNode } from 'react';
import { DemoBanner } from '@/components/demo-banner';
import { Logo } from '@/components/logo';
import { Card } from '@/ui/card';

export function SignInCard({ title, children }: { title: string; children?: ReactNode }): ReactNode {
  return (
    <main className="flex min-h-dvh flex-col">
      <title>{title}</title>
      <DemoBanner />
      <div className="m-auto flex w-full max-w-sm flex-col items-center gap-6 p-4 pb-24">
        <Logo />
        <Card className="w-full space-y-5 text-center">
          <h1 className="text-xl font-semibold tracking-tight">{title}</h1>
          {children}
        </Card>
      </div>
    </main>
  );
}
