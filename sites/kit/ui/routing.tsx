import { type ReactNode, useEffect } from 'react';
import { Router, useLocation, useSearchParams } from 'wouter';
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

/** The address's query, and a setter that drops an empty value and goes back to the first page. */
export function useQuery(): [URLSearchParams, (name: string, value: string) => void] {
  const [params, setParams] = useSearchParams();
  const set = (name: string, value: string): void => {
    const next = new URLSearchParams(params);
    next.delete('page');
    if (value) next.set(name, value);
    else next.delete(name);
    setParams(next);
  };
  return [params, set];
}

function ScrollToTop(): null {
  const [path] = useLocation();
  useEffect(() => {
    if (path) scrollTo(0, 0);
  }, [path]);
  return null;
}
