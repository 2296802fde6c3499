import { useLingui } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import { PageHeader } from '@/ui/page-header';
import { QUESTIONS } from './questions';

export function FaqPage(): ReactNode {
  const { t } = useLingui();
  return (
    <>
      <PageHeader title={t`FAQ`} subtitle={t`Frequently asked questions`} />
      <div className="max-w-2xl divide-y rounded-xl border bg-card shadow-xs">
        {QUESTIONS.map(({ question, answer }) => (
          <section key={question.id} className="space-y-1.5 p-4 sm:p-5">
            <h2 className="font-semibold">{t(question)}</h2>
            <p className="text-sm leading-relaxed text-muted-foreground">{t(answer)}</p>
          </section>
        ))}
      </div>
    </>
  );
}
