import { createContext, useEffect, useRef } from 'react';
import { type Resource, useProvided, useResource } from '../../kit/ui/hooks.ts';
import type { Shell } from '../model.ts';

export interface ShellState extends Shell {
  /** Counts the changes made, so that whatever is on the page can load again. */
  revision: number;
  /** Sends a change. A refusal is thrown, for a form to show. */
  change(method: 'POST' | 'PUT' | 'DELETE', path: string, body?: object): Promise<void>;
  /** As `change`, for a lone button: a refusal goes to the toast. */
  act(...request: Parameters<ShellState['change']>): void;
  notify(message: string): void;
  reloadCounts(): void;
}

export const ShellContext = createContext<ShellState | undefined>(undefined);

export const useShell = (): ShellState => useProvided(ShellContext);

/** A resource that loads again after each change. */
export function useLive<Data>(path: string): Resource<Data> {
  const { revision } = useShell();
  const resource = useResource<Data>(path);
  const loaded = useRef(revision);
  useEffect(() => {
    if (loaded.current === revision) return;
    loaded.current = revision;
    resource.reload();
  }, [revision, resource.reload]);
  return resource;
}
