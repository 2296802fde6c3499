import type { ReactNode } from 'react';
import { BrowserRouter } from 'react-router-dom';
import { runtimeSettings } from '@/lib/runtime-settings';
import { ErrorBoundary } from './error-boundary';
import { AppRoutes } from './routes';
import { useBrandTheme } from './use-brand-theme';

export function App(): ReactNode {
  useBrandTheme();
  return (
    // Without transitions the address changes at once, so leaving a deleted profile shows no 404 on the way.
    <BrowserRouter basename={runtimeSettings.basePath} useTransitions={false}>
      <ErrorBoundary>
        <AppRoutes />
      </ErrorBoundary>
    </BrowserRouter>
  );
}
