import { type ReactNode, useLayoutEffect, useState } from 'react';

const KEY = 'skidpad theme';

/** A browser may refuse storage to a page from disk; the choice then lasts until the page is loaded again. */
function withStorage<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

export function ThemeButton(): ReactNode {
  const [chosen, setChosen] = useState(() => withStorage((storage) => storage.getItem(KEY)));
  useLayoutEffect(() => {
    document.documentElement.style.colorScheme = chosen ?? '';
  }, [chosen]);
  const isDark = chosen ? chosen === 'dark' : matchMedia('(prefers-color-scheme: dark)').matches;
  const toggle = (): void => {
    const other = isDark ? 'light' : 'dark';
    withStorage((storage) => storage.setItem(KEY, other));
    setChosen(other);
  };
  return (
    <button type="button" onClick={toggle}>
      {isDark ? 'Light' : 'Dark'} theme
    </button>
  );
}
