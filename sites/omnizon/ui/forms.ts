import { type FormEvent, useState } from 'react';
import { useSearchParams } from 'wouter';

/** Takes over a form's submission, and gives the fields that are filled in. */
export function fieldsOf(event: FormEvent<HTMLFormElement>): Record<string, string> {
  event.preventDefault();
  const entries = [...new FormData(event.currentTarget)].filter(([, value]) => value !== '');
  return Object.fromEntries(entries.map(([name, value]) => [name, String(value)]));
}

export const searchPath = (params: Record<string, string>): string => `/search?${new URLSearchParams(params)}`;

export type Refine = (changes: Record<string, string | string[]>) => void;

/** A list's filters, kept in the address. An empty value clears one, and any change starts again at the first page. */
export function useFilters(): [URLSearchParams, Refine] {
  const [params, setParams] = useSearchParams();
  const refine: Refine = (changes) => {
    const next = new URLSearchParams(params);
    for (const [name, values] of Object.entries({ page: '', ...changes })) {
      next.delete(name);
      for (const value of [values].flat().filter(Boolean)) next.append(name, value);
    }
    setParams(next);
    if (changes.page) scrollTo(0, 0);
  };
  return [params, refine];
}

/** A purchase's gift message, which outlasts a reload. Null while the order is no gift. */
export function useGiftMessage(purchase: string): [string | null, (message: string | null) => void] {
  const key = `parcelwood gift ${purchase}`;
  const [message, setMessage] = useState(() => sessionStorage.getItem(key));
  const keep = (next: string | null): void => {
    if (next === null) sessionStorage.removeItem(key);
    else sessionStorage.setItem(key, next);
    setMessage(next);
  };
  return [message, keep];
}
