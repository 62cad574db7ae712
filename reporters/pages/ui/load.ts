import { useEffect, useState } from 'react';
import { RUN_SCRIPT, type RunData, STAMP_SCRIPT, TRIAL_SCRIPT, type TrialBrief, type TrialData } from '../data.ts';

const POLL_MS = 2000;

export type Loaded<T> = T | 'loading' | 'missing';

function loadScript<T>(source: string, version: number): Promise<T | 'missing'> {
  return new Promise((resolve) => {
    const script: HTMLScriptElement & { data?: T } = document.createElement('script');
    script.onload = script.onerror = () => {
      script.remove();
      resolve(script.data ?? 'missing');
    };
    script.src = `${source}?${version}`;
    document.head.append(script);
  });
}

export function fileOf({ path }: TrialBrief, name: string): string {
  return `../trials/${path}/${name}`;
}

/** The run, loaded again whenever it changes while it goes on. */
export function useRun(): Loaded<RunData> {
  const [run, setRun] = useState<Loaded<RunData>>('loading');
  useEffect(() => {
    if (run === 'loading') void loadScript<RunData>(RUN_SCRIPT, Date.now()).then(setRun);
    if (typeof run === 'string' || !run.isRunning) return;
    const timer = setInterval(async () => {
      const stamp = await loadScript<number>(STAMP_SCRIPT, Date.now());
      if (stamp === 'missing' || stamp === run.builtAt) return;
      const newer = await loadScript<RunData>(RUN_SCRIPT, stamp);
      if (newer !== 'missing') setRun(newer);
    }, POLL_MS);
    return () => clearInterval(timer);
  }, [run]);
  return run;
}

export function useTrial(trial: TrialBrief): Loaded<TrialData> {
  const source = fileOf(trial, TRIAL_SCRIPT);
  const [loaded, setLoaded] = useState<{ source: string; data: Loaded<TrialData> }>();
  useEffect(() => {
    let isWanted = true;
    void loadScript<TrialData>(source, Date.now()).then((data) => isWanted && setLoaded({ source, data }));
    return () => {
      isWanted = false;
    };
  }, [source]);
  return loaded?.source === source ? loaded.data : 'loading';
}
