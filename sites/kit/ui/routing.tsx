import { type ReactNode, useEffect } from 'react';
import { Router, useLocation } from 'wouter';
import { mount } from './mount.tsx';
import { setup } from './setup.ts';

/** Mounts an application that has addresses of its own. Its wouter paths are relative to `/<site>`. */
export function mountRouted(app: ReactNode): void {
  mount(
    <Router base={setup.base.slice(0, -1)}>
      <ScrollToTop />
      {app}
    </Router>,
  );
}

export function useTitle(title: string | undefined): void {
  useEffect(() => {
    if (title) document.title = title;
  }, [title]);
}

function ScrollToTop(): null {
  const [path] = useLocation();
  useEffect(() => {
    if (path) scrollTo(0, 0);
  }, [path]);
  return null;
}
