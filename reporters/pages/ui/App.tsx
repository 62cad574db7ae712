import { type ReactNode, useEffect, useRef } from 'react';
import type { RunData, TrialBrief } from '../data.ts';
import { quoted } from '../shell-quote.ts';
import { LeaderboardPage } from './LeaderboardPage.tsx';
import { useRun } from './load.ts';
import { MatrixPage } from './MatrixPage.tsx';
import { Empty, Unloaded } from './parts.tsx';
import { hrefOf, useRoute } from './route.ts';
import { SideBySidePage } from './SideBySidePage.tsx';
import { ThemeButton } from './ThemeButton.tsx';
import { TrialPage } from './TrialPage.tsx';

export function App(): ReactNode {
  const { run, wasCutOff } = useRun();
  const { view, parameters } = useRoute();
  const main = useRef<HTMLElement>(null);
  const place = [view, parameters.id, parameters.a, parameters.b].join();
  const lastPlace = useRef(place);
  useEffect(() => {
    if (lastPlace.current === place) return;
    lastPlace.current = place;
    main.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [place]);

  if (typeof run === 'string') return <Unloaded state={run} />;
  const isLeaderboard = !['matrix', 'trial', 'side-by-side'].includes(view);
  return (
    <>
      <title>{`Skidpad run ${run.board.runId}`}</title>
      <header className="bar">
        <span className="brand">Skidpad</span>
        <nav aria-label="Report">
          <a href={hrefOf('leaderboard')} aria-current={isLeaderboard ? 'page' : undefined}>
            Leaderboard
          </a>
          <a href={hrefOf('matrix')} aria-current={view === 'matrix' ? 'page' : undefined}>
            Matrix
          </a>
        </nav>
        {run.isRunning && <Progress run={run} />}
        <span className="run-id">{run.board.runId}</span>
        <ThemeButton />
      </header>
      <main ref={main} tabIndex={-1}>
        {wasCutOff && (
          <p className="note fail" role="status">
            This run was cut off before its end. <code>npx skidpad resume {quoted(run.board.runId)}</code> runs the
            rest.
          </p>
        )}
        {isLeaderboard ? <LeaderboardPage run={run} /> : pageOf(run, view, parameters)}
      </main>
    </>
  );
}

function pageOf(run: RunData, view: string, parameters: Record<string, string>): ReactNode {
  if (view === 'matrix') return <MatrixPage run={run} filters={parameters} />;
  // Only a path that the run lists is ever loaded, whatever the address says.
  const find = (name: string): TrialBrief | undefined => run.trials.find(({ path }) => path === parameters[name]);
  const [trial, a, b] = ['id', 'a', 'b'].map(find);
  if (view === 'trial' && trial) return <TrialPage key={trial.path} run={run} trial={trial} />;
  if (a && b) return <SideBySidePage key={`${a.path} ${b.path}`} run={run} a={a} b={b} />;
  return (
    <Empty>
      This run has no such trial. <a href={hrefOf('matrix')}>See those that it has.</a>
    </Empty>
  );
}

function Progress({ run: { trials, missing, builtAt } }: { run: RunData }): ReactNode {
  const total = trials.length + missing.length;
  return (
    <span className="live" role="status">
      <progress value={trials.length} max={total} aria-label="Finished trials" />
      Running: {trials.length} of {total}, as of {new Date(builtAt).toLocaleTimeString()}
    </span>
  );
}
