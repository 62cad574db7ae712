import { useState } from 'react';

const KEY = 'skidpad form';

/** What the form holds. */
export interface Draft {
  isOwn: boolean;
  picked: string[];
  fields: Record<string, string>;
}

/** Kept for the life of the tab, so that a look at a report does not empty the form. */
export function useDraft(): [Draft, (change: Partial<Draft>) => void] {
  const [draft, setDraft] = useState<Draft>(() => ({
    ...{ isOwn: false, picked: [], fields: {} },
    ...JSON.parse(sessionStorage.getItem(KEY) ?? '{}'),
  }));
  const update = (change: Partial<Draft>): void => {
    const changed = { ...draft, ...change };
    sessionStorage.setItem(KEY, JSON.stringify(changed));
    setDraft(changed);
  };
  return [draft, update];
}
