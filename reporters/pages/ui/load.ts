import { useEffect, useMemo, useState } from 'react';
import {
  PULSE_MS,
  PULSE_SCRIPT,
  RUN_SCRIPT,
  type RunData,
  STAMP_SCRIPT,
  TRIAL_SCRIPT,
  type TrialBrief,
  type TrialData,
} from '../data.ts';

const POLL_MS = 2000;
const LONGEST_SILENCE_MS = 7 * PULSE_MS;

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

/** The run, loaded again whenever it changes while it goes on. It `wasCutOff` if it fell silent without ending. */
export function useRun(): { run: Loaded<RunData>; wasCutOff: boolean } {
  const [run, setRun] = useState<Loaded<RunData>>('loading');
  const [wasCutOff, setCutOff] = useState(false);
  useEffect(() => {
    if (run === 'loading') void loadScript<RunData>(RUN_SCRIPT, Date.now()).then(setRun);
    if (typeof run === 'string' || !run.isRunning) return;
    const poll = async (): Promise<void> => {
      const [stamp, pulse] = await Promise.all(
        [STAMP_SCRIPT, PULSE_SCRIPT].map((name) => loadScript<number>(name, Date.now())),
      );
      const heardAt = Math.max(run.builtAt, ...[stamp, pulse].filter((time) => typeof time === 'number'));
      setCutOff(Date.now() - heardAt > LONGEST_SILENCE_MS);
      if (typeof stamp !== 'number' || stamp === run.builtAt) return;
      const newer = await loadScript<RunData>(RUN_SCRIPT, stamp);
      if (newer !== 'missing') setRun(newer);
    };
    void poll();
    const timer = setInterval(poll, POLL_MS);
    return () => clearInterval(timer);
  }, [run]);
  return useMemo(
    () =>
      typeof run !== 'string' && run.isRunning && wasCutOff
        ? { run: { ...run, isRunning: false }, wasCutOff }
        : { run, wasCutOff: false },
    [run, wasCutOff],
  );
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
