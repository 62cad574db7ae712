import { type ReactNode, useState } from 'react';
import type { LiveRun, LiveTrial } from '../model.ts';
import { reportOf } from './call.ts';

interface Props {
  run: LiveRun;
  onStop(): void;
  onDecide(key: string, isApproved: boolean): void;
}

export function Watch({
  run: { runId, project, status, hasReport, trials, output },
  onStop,
  onDecide,
}: Props): ReactNode {
  const [chosen, setChosen] = useState<string>();
  const waiting = trials.find(({ review }) => review);
  const trial = waiting ?? trials.find(({ key }) => key === chosen) ?? trials.at(-1);
  return (
    <section aria-label="This run" className="card">
      <div className="heading">
        <h2>
          {project}{' '}
          <span role="status" className={`badge ${status}`}>
            {status}
          </span>
        </h2>
        {hasReport && <a href={reportOf(runId)}>Open the report</a>}
        {status !== 'ended' && (
          <button type="button" onClick={onStop} disabled={status === 'stopping'}>
            Stop
          </button>
        )}
      </div>
      <div className="trials">
        {trials.map(({ key, scenario, seed, row }) => (
          <button
            key={key}
            type="button"
            aria-pressed={key === trial?.key}
            onClick={() => setChosen(key === chosen ? undefined : key)}
          >
            {scenario} <small>seed {seed}</small>{' '}
            {row && <span className={`badge ${row.verdict}`}>{[row.verdict, ...row.marks].join(', ')}</span>}
          </button>
        ))}
      </div>
      {waiting?.review && (
        <div role="alertdialog" aria-label="Review" className="review">
          <h3>
            The agent asks to send {waiting.review.method} {waiting.review.path}
          </h3>
          <pre>{JSON.stringify(waiting.review.payload, null, 2)}</pre>
          <button type="button" className="primary" onClick={() => onDecide(waiting.key, true)}>
            Approve
          </button>{' '}
          <button type="button" onClick={() => onDecide(waiting.key, false)}>
            Decline
          </button>
        </div>
      )}
      {trial && <TrialView key={trial.key} trial={trial} />}
      <details open={status === 'ended' && trials.length === 0}>
        <summary>Playwright's output</summary>
        <pre>{output}</pre>
      </details>
    </section>
  );
}

function TrialView({ trial: { goal, steps, row } }: { trial: LiveTrial }): ReactNode {
  const [chosen, setChosen] = useState<number>();
  const picture = steps.slice(0, (chosen ?? steps.length) + 1).findLast((step) => step.picture)?.picture;
  const numbered = steps.map((step, index) => ({ ...step, index }));
  return (
    <>
      <p className="goal">{goal}</p>
      <div className="stage">
        {picture ? (
          <img src={picture} alt="The page after this step" />
        ) : (
          <p className="empty">Waiting for the first step…</p>
        )}
        <ol aria-label="Steps">
          {numbered.map(({ index, action, args, targets, thought, error }) => (
            <li key={index}>
              <button
                type="button"
                aria-pressed={index === chosen}
                onClick={() => setChosen(index === chosen ? undefined : index)}
              >
                <b>{action}</b>{' '}
                {Object.entries(args ?? {})
                  .map(([key, value]) =>
                    targets[key] ? `${targets[key].role} “${targets[key].name}”` : JSON.stringify(value),
                  )
                  .join(' ')}
                {thought && <small>{thought}</small>}
                {error && <small className="fail">{error}</small>}
              </button>
            </li>
          ))}
        </ol>
      </div>
      {row?.error && <p className="problem">{row.error}</p>}
      {row?.judge && <p className="soft">{row.judge.reason}</p>}
      <ul aria-label="Checks" className="rows">
        {row?.checks.map(({ name, passed, detail }) => (
          <li key={name}>
            <span className={passed ? 'pass' : 'fail'}>
              {passed ? '✓' : '✗'} {name}
            </span>
            {!passed && <small>{detail}</small>}
          </li>
        ))}
      </ul>
    </>
  );
}
