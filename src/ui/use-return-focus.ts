import { useState } from 'react';

/** For `onCloseAutoFocus`. Radix returns focus only to its own trigger, which a dialog loaded on demand lacks. */
export function useReturnFocus(): (event: Event) => void {
  const [opener] = useState(() => document.activeElement);
  return (event) => {
    event.preventDefault();
    const target = opener?.isConnected ? opener : document.querySelector('main');
    if (target instanceof HTMLElement) target.focus({ preventScroll: true });
  };
}
