import { type KeyboardEvent, useState } from 'react';
import { api, messageOf } from './api.ts';

export interface Submission {
  /** The last refusal, until the next try. */
  error: string | undefined;
  isBusy: boolean;
  run(work: () => Promise<unknown>): void;
}

/** Runs a change, and keeps the site's refusal for the form to show. */
export function useSubmission(): Submission {
  const [status, setStatus] = useState<{ error?: string; isBusy?: boolean }>({});
  return {
    error: status.error,
    isBusy: status.isBusy ?? false,
    run(work) {
      setStatus({ isBusy: true });
      work().then(
        () => setStatus({}),
        (error: unknown) => setStatus({ error: messageOf(error) }),
      );
    },
  };
}

export interface Highlight {
  /** -1 while nothing is highlighted. */
  index: number;
  onKeyDown(event: KeyboardEvent): void;
}

/**
 * The keys of an autocomplete: arrows move through the items, and Enter chooses one, the first by default.
 * Where the items trail the typing, `latestPath` is the API's address of those for the text as it stands.
 */
export function useHighlight<Item>(
  items: readonly Item[],
  onChoose: (item: Item) => void,
  latestPath?: string,
): Highlight {
  const [moved, setMoved] = useState(-1);
  const index = Math.min(moved, items.length - 1);
  return {
    index,
    onKeyDown(event) {
      if (event.key === 'Enter' && index < 0 && latestPath) {
        event.preventDefault();
        // The list shows a refusal, since it asks for the same address.
        return void api<Item[]>('GET', latestPath).then(
          ([first]) => first && onChoose(first),
          () => undefined,
        );
      }
      const item = items[Math.max(0, index)];
      if (item === undefined) return;
      if (event.key === 'ArrowDown') setMoved((index + 1) % items.length);
      else if (event.key === 'ArrowUp') setMoved(index <= 0 ? items.length - 1 : index - 1);
      else if (event.key === 'Enter') onChoose(item);
      else return setMoved(-1);
      event.preventDefault();
    },
  };
}
