import { Component, type ReactNode } from 'react';
import { ErrorView } from '@/components/error-view';

export class ErrorBoundary extends Component<{ children: ReactNode }, { hasFailed: boolean }> {
  override state = { hasFailed: false };

  static getDerivedStateFromError(): { hasFailed: boolean } {
    return { hasFailed: true };
  }

  override render(): ReactNode {
    // A reload is the only way to fetch a chunk that failed to load.
    return this.state.hasFailed ? <ErrorView onRetry={() => location.reload()} /> : this.props.children;
  }
}
