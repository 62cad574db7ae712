import { useSyncExternalStore } from 'react';
import type { TrialBrief } from '../data.ts';

/** An address is `#<view>?<parameters>`: a fragment works from disk, and any view can be linked to. */

export type View = 'leaderboard' | 'matrix' | 'trial' | 'side-by-side';

export function hrefOf(view: View, parameters: Record<string, string> = {}): string {
  const query = new URLSearchParams(Object.entries(parameters).filter(([, value]) => value !== ''));
  return `#${view}${query.size > 0 ? `?${query.toString().replaceAll('%2F', '/')}` : ''}`;
}

export function trialHref({ path }: TrialBrief): string {
  return hrefOf('trial', { id: path });
}

export function sideBySideHref(a: TrialBrief, b: TrialBrief): string {
  return hrefOf('side-by-side', { a: a.path, b: b.path });
}

function subscribe(onChange: () => void): () => void {
  addEventListener('hashchange', onChange);
  return () => removeEventListener('hashchange', onChange);
}

export function useRoute(): { view: string; parameters: Record<string, string> } {
  const [view = '', ...query] = useSyncExternalStore(subscribe, () => location.hash.slice(1)).split('?');
  return { view, parameters: Object.fromEntries(new URLSearchParams(query.join('?'))) };
}

/** Changes the address without a new entry in the history, as a filter should. */
export function replaceRoute(href: string): void {
  history.replaceState(null, '', href);
  dispatchEvent(new HashChangeEvent('hashchange'));
}
