/** The least that a React console could do: load, make one API call, and show two switches. */
import { createElement, useEffect, useState, type ReactNode } from 'react';
import { createRoot } from 'react-dom/client';

function Page(): ReactNode {
  const [isLoaded, setIsLoaded] = useState(false);
  useEffect(() => {
    void fetch('/api/info')
      .then((response) => response.json())
      .then(() => setIsLoaded(true));
  }, []);
  return isLoaded && ['a', 'b'].map((key) => createElement('button', { key, role: 'switch' }, key));
}

createRoot(document.getElementById('root') as HTMLElement).render(createElement(Page));
