import { type ReactNode, useCallback, useEffect, useState } from 'react';
import { createRoot } from 'react-dom/client';
import type { Choices, LiveRun, PastRun } from '../model.ts';
import { call, reportOf } from './call.ts';
import { RunForm } from './RunForm.tsx';
import { Watch } from './Watch.tsx';

const POLL_MS = 600;

function Console({ choices, initial }: { choices: Choices; initial: LiveRun | null }): ReactNode {
  const [run, setRun] = useState(initial);
  const [past, setPast] = useState<PastRun[]>([]);
  const [problem, setProblem] = useState('');
  const isRunning = run !== null && run.status !== 'ended';
  const complain = useCallback((error: Error) => setProblem(error.message), []);
  const send = (path: string, body: object): void => {
    setProblem('');
    call<LiveRun | null>(path, body).then(setRun, complain);
  };

  const endedId = isRunning ? undefined : run?.runId;
  // When idle too, since another tab may start a run.
  useEffect(() => {
    const timer = setInterval(() => call<LiveRun | null>('run').then(setRun, complain), POLL_MS);
    return () => clearInterval(timer);
  }, [complain]);
  // Each run that ends changes the list.
  useEffect(() => void call<PastRun[]>('runs').then(setPast, complain), [endedId, complain]);

  return (
    <>
      <header>
        <h1>Skidpad console</h1>
      </header>
      <RunForm choices={choices} isRunning={isRunning} onStart={(request) => send('run', request)} />
      <main>
        {problem && (
          <p role="alert" className="problem">
            {problem}
          </p>
        )}
        {run ? (
          <Watch
            run={run}
            onStop={() => send('stop', {})}
            onDecide={(key, isApproved) => send('review', { key, isApproved })}
          />
        ) : (
          <p className="card empty">
            Pick an agent and something for it to do. Its steps will show here as it takes them.
          </p>
        )}
        <PastRuns runs={past} />
      </main>
    </>
  );
}

function PastRuns({ runs }: { runs: PastRun[] }): ReactNode {
  return (
    <section aria-label="Past runs" className="card">
      <h2>Past runs</h2>
      {runs.length === 0 && <p className="soft">None yet.</p>}
      <ul className="rows">
        {runs.map(({ runId, startedAt, summary, hasReport }) => (
          <li key={runId}>
            {hasReport ? <a href={reportOf(runId)}>{runId}</a> : <span>{runId}</span>}
            <span>{summary}</span>
            <time className="soft">{new Date(startedAt).toLocaleString()}</time>
          </li>
        ))}
      </ul>
    </section>
  );
}

void Promise.all([call<Choices>('choices'), call<LiveRun | null>('run')]).then(([choices, run]) =>
  createRoot(document.getElementById('root') ?? document.body).render(<Console choices={choices} initial={run} />),
);
