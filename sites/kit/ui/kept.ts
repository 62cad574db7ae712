import { useState } from 'react';
import { setup } from './setup.ts';

/** State that outlives a reload of this tab, such as words not yet sent. Set it to `blank` to forget it. */
export function useKept<Value>(name: string, blank: Value): [Value, (next: Value) => void] {
  const key = `${setup.base}${name}`;
  const [value, setValue] = useState<Value>(() => JSON.parse(sessionStorage.getItem(key) ?? 'null') ?? blank);
  const keep = (next: Value): void => {
    if (next === blank) sessionStorage.removeItem(key);
    else sessionStorage.setItem(key, JSON.stringify(next));
    setValue(next);
  };
  return [value, keep];
}
