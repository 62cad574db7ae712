import { useRef, useState } from 'react';
import { useSend } from '../../kit/ui/notices.ts';
import type { Results, Screen } from '../model.ts';

export type ChangeScreen = (change: Partial<Screen>) => void;

/** The controls follow a change at once, and the results when the server answers. A change starts from page 1. */
export function useScreen(initial: Results): { screen: Screen; results: Results; change: ChangeScreen } {
  const send = useSend();
  const [screen, setScreen] = useState(initial.screen);
  const [results, setResults] = useState(initial);
  // One request at a time, so that the last change made is the one that the server keeps.
  const queue = useRef(Promise.resolve());

  const change: ChangeScreen = (changed) => {
    const next = { ...screen, page: 1, ...changed };
    setScreen(next);
    queue.current = queue.current.then(async () => {
      const reply = await send<Results>('PUT', 'screen', next);
      if (reply) setResults(reply);
    });
  };
  return { screen, results, change };
}
