import { createContext } from 'react';
import type { api } from '../../kit/ui/api.ts';
import { type Resource, useProvided, useResource } from '../../kit/ui/hooks.ts';
import type { Link, ShellView } from '../model.ts';
import type { View } from '../requests.ts';

export type OpenDialog =
  Pick<Link, 'kind' | 'id'> | { kind: 'settings' | 'export' | 'add-widget' | 'new-report' | 'help' };

export interface Shell extends ShellView {
  /** Counts the changes made, so that what is on show is loaded again after each. */
  revision: number;
  /** Why the open dialog's last change was refused. */
  refusal: string | undefined;
  go(view: Partial<View>): void;
  /** `button` names the control that was used. */
  open(dialog: OpenDialog, button: string): void;
  close(method: string): void;
  /** Sends a change and announces it, or its refusal. Resolves with undefined if it was refused. */
  change<Reply>(notice: string | undefined, ...request: Parameters<typeof api>): Promise<Reply | undefined>;
}

export const ShellContext = createContext<Shell | undefined>(undefined);

export const useShell = (): Shell => useProvided(ShellContext);

/** A resource that follows the user's changes. */
export function useLive<Data>(path: string, query: Record<string, string | number> = {}): Resource<Data> {
  const { revision } = useShell();
  const pairs = Object.entries({ ...query, revision }).map(([key, value]) => [key, String(value)]);
  return useResource(`${path}?${new URLSearchParams(pairs)}`);
}
