import { createContext, useEffect, useEffectEvent } from 'react';
import { useRoute, useSearchParams } from 'wouter';
import { type Resource, useProvided, useResource } from '../../kit/ui/hooks.ts';
import type { ThreadEdit } from '../model.ts';
import type { Overview } from '../view-types.ts';

export interface Mailbox extends Overview {
  /** Counts the changes made, so that whatever shows mail knows to load again. */
  revision: number;
  refresh(): void;
  /** With `undo`, the notice stays, and offers it, until the next change. */
  notify(message: string, undo?: () => Promise<unknown>): void;
  isWriting: boolean;
  /** Resolves with whether the change was made. */
  edit(change: ThreadEdit, notice?: string): Promise<boolean>;
  /** Opens the compose window: blank, or with what this API path gives. */
  compose(path?: string): void;
}

export const MailboxContext = createContext<Mailbox | undefined>(undefined);

export const useMailbox = (): Mailbox => useProvided(MailboxContext);

/** A resource that loads again after each change to the mailbox. */
export function useLive<Data>(path: string): Resource<Data> {
  const { revision } = useMailbox();
  return useResource<Data>(`${path}${path.includes('?') ? '&' : '?'}v=${revision}`);
}

/** Runs `action` with each new value that is defined. */
export function useArrival<Value>(value: Value | undefined, action: (value: Value) => void): void {
  const run = useEffectEvent(action);
  useEffect(() => {
    if (value !== undefined) run(value);
  }, [value]);
}

/** The address is `/<box>/<conversation>?q=&page=`. */
export function useWhere() {
  const [, params] = useRoute('/:box?/:threadId?');
  const [search] = useSearchParams();
  const box = params?.box ?? 'inbox';
  const query = search.get('q') ?? '';
  const page = Number(search.get('page')) || 1;
  const href = (threadId?: string, toPage = page): string => {
    const rest = new URLSearchParams({ ...(query && { q: query }), ...(toPage > 1 && { page: String(toPage) }) });
    return `/${box}${threadId ? `/${threadId}` : ''}${rest.size > 0 ? `?${rest}` : ''}`;
  };
  return { box, threadId: params?.threadId, query, page, href };
}
