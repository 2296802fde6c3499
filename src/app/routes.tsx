import type { ReactNode } from 'react';
import { Route, Routes } from 'react-router-dom';
import { CallbackPage } from '@/features/auth/callback-page';
import { LoginPage } from '@/features/auth/login-page';
import { urls } from '@/lib/urls';
import { HomePage } from './pages/home-page';
import { NotFoundPage } from './pages/not-found-page';
import { SignedInLayout } from './shell/signed-in-layout';

export function AppRoutes(): ReactNode {
  return (
    <Routes>
      <Route path={urls.login} element={<LoginPage />} />
      <Route path={urls.callback} element={<CallbackPage />} />
      <Route element={<SignedInLayout />}>
        <Route index element={<HomePage />} />
        <Route path=":profileId/home" element={<HomePage />} />
      </Route>
      <Route path="*" element={<NotFoundPage />} />
    </Routes>
  );
}
