import type { ReactNode } from 'react';
import { BrowserRouter } from 'react-router-dom';
import { runtimeSettings } from '@/lib/runtime-settings';
import { ErrorBoundary } from './error-boundary';
import { AppRoutes } from './routes';
import { useBrandTheme } from './use-brand-theme';

export function App(): ReactNode {
  useBrandTheme();
  return (
    <BrowserRouter basename={runtimeSettings.basePath}>
      <ErrorBoundary>
        <AppRoutes />
      </ErrorBoundary>
    </BrowserRouter>
  );
}
