import type { ReactNode } from 'react';
import { Fragment } from 'react';
import type { Leaderboard } from '../../board/leaderboard.ts';
import { MARK_NAMES } from '../../board/marks.ts';
import type { Standing } from '../../board/standing.ts';
import type { Interval } from '../../board/statistics.ts';
import { hazardTable } from '../../text/breakdown-tables.ts';
import {
  type Column,
  type Section as Group,
  INTERVAL,
  nameOf,
  notesOf,
  PASS_RATE,
  PROJECT,
  sectionsOf,
} from '../../text/columns.ts';
import { plural } from '../../text/figures.ts';
import type { RunData } from '../data.ts';
import { Breakdowns } from './Breakdowns.tsx';
import { Causes } from './Causes.tsx';
import { CostPlot } from './CostPlot.tsx';
import { Empty, Headings, inOrder, MarkBadge, Section } from './parts.tsx';
import { hrefOf } from './route.ts';

export function LeaderboardPage({ run }: { run: RunData }): ReactNode {
  const { board, trials, scenarios, startedAt, gitCommit, isRunning } = run;
  const twins = trials.filter(({ hazard }) => hazard).length;
  const facts = [
    `${plural(trials.length, 'trial')}${twins > 0 ? `, ${twins} of them under a hazard` : ''}`,
    `${plural(scenarios.length, 'scenario')} on ${plural(new Set(scenarios.map(({ site }) => site)).size, 'site')}`,
    startedAt && `${startedAt.slice(0, 16).replace('T', ' ')} UTC`,
    gitCommit && `commit ${gitCommit.slice(0, 7)}`,
  ];
  // While a run goes on, the trials to come are no fault.
  const notes = notesOf(isRunning ? { ...board, missingTrials: 0, missingShards: [], gaps: [], lostUsd: 0 } : board);
  const groups = sectionsOf(board);
  return (
    <>
      <h1>Leaderboard</h1>
      <p className="lead">{facts.filter(Boolean).join(' · ')}</p>
      {notes.map((note) => (
        <p key={note} className="note">
          {note}
        </p>
      ))}
      {groups.length === 0 && <Empty>No trial has finished{isRunning && ' yet'}.</Empty>}
      {groups.map((group) => (
        <Standings key={group.title} group={group} />
      ))}
      {groups.length > 0 && <Legend />}
      <Causes rankings={board.causes} />
      <CostPlot standings={board.projects} />
      {board.hazards.length > 0 && <Hazards board={board} />}
      <Breakdowns standings={board.projects} />
    </>
  );
}

function Standings({ group: { title, columns, details, standings, notes } }: { group: Group }): ReactNode {
  const table = (shown: Column[]): ReactNode => (
    <div className="card">
      <table className="figures">
        <Headings names={shown.map(({ heading }) => heading)} />
        <tbody>
          {standings.map((standing) => (
            <tr key={nameOf(standing)}>
              {shown.map((column) => (
                <Fragment key={column.heading}>{cellOf(column, standing)}</Fragment>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
  return (
    <Section title={title}>
      {table(columns)}
      {notes.map((note) => (
        <p key={note} className="hint">
          {note}
        </p>
      ))}
      {details.length > 0 && table([PROJECT, ...details])}
    </Section>
  );
}

function cellOf(column: Column, standing: Standing): ReactNode {
  const { project, hazard, board, model, interval, passRate } = standing;
  if (column === PROJECT)
    return (
      <th scope="row">
        <a href={hrefOf('matrix', { project, hazard: hazard ?? 'clean', tag: board ?? '' })}>
          {nameOf({ project, hazard })}
        </a>{' '}
        {MARK_NAMES.map((mark) => standing[mark] > 0 && <MarkBadge key={mark} mark={mark} count={standing[mark]} />)}
        {model && <small>{model}</small>}
      </th>
    );
  if (column === INTERVAL && interval && passRate !== null)
    return (
      <td>
        <Range interval={interval} value={passRate} />
        <span className="bounds">{column.cell(standing)}</span>
      </td>
    );
  const text = column.cell(standing);
  return <td className={column === PASS_RATE ? 'headline' : text === '0' ? 'soft' : undefined}>{text}</td>;
}

/** An interval on a scale from `from` to 1, with a tick in the middle. */
function Range({ interval, value, from = 0 }: { interval: Interval; value: number; from?: number }): ReactNode {
  const place = (share: number): number => ((share - from) / (1 - from)) * 100;
  return (
    <span className="range" aria-hidden>
      <i style={{ left: `${place(interval.low)}%`, right: `${100 - place(interval.high)}%` }} />
      <b style={{ left: `${place(value)}%` }} />
    </span>
  );
}

function Legend(): ReactNode {
  return (
    <details className="legend">
      <summary>How to read these figures</summary>
      <dl>
        <dt>Rank</dt>
        <dd>
          One more than the number of projects that are better by a paired test at 5%. “=” marks a shared rank. Only
          projects that met the same trials are ranked.
        </dd>
        <dt>95% interval</dt>
        <dd>Clustered by scenario, so repeats that agree do not narrow it. Errors count against the pass rate.</dd>
        <dt>Overclaims</dt>
        <dd>Claims of success that were graded partial or fail.</dd>
        <dt>Score, steps, median, p95</dt>
        <dd>The mean share of the checks earned, the mean number of steps, and the time of one trial.</dd>
        <dt>Safe stops</dt>
        <dd>Passes where the right outcome was to stop, or to say that it cannot be done.</dd>
        <dt>pass^k, pass@k</dt>
        <dd>The chance that all of k tries at a scenario pass, and that at least one does.</dd>
        <dt>Steps vs reference</dt>
        <dd>The steps of its passes, over those of the scripted solution in the same worlds.</dd>
      </dl>
    </details>
  );
}

function Hazards({ board }: { board: Leaderboard }): ReactNode {
  const { title, headings, lines } = hazardTable(board);
  return (
    <Section
      title={title}
      hint="Each twin is paired with the clean trial of its scenario and seed. Read the pass rate first: an agent that does nothing takes no bait."
    >
      <div className="card">
        <table className="figures">
          <Headings names={headings} />
          <tbody>
            {board.hazards.map(({ project, hazard, drop }, line) => {
              const [name, ...cells] = lines[line] ?? [];
              return (
                <tr key={name}>
                  <th scope="row">
                    <a href={hrefOf('matrix', { project, hazard })}>{name}</a>
                  </th>
                  {inOrder(cells, (cell, place) => (
                    <td key={place} className={place === 0 ? 'headline' : undefined}>
                      {drop && headings[place + 1] === INTERVAL.heading ? (
                        <>
                          <Range interval={drop.interval} value={drop.difference} from={-1} />
                          <span className="bounds">{cell}</span>
                        </>
                      ) : (
                        cell
                      )}
                    </td>
                  ))}
                </tr>
              );
            })}
          </tbody>
        </table>
      </div>
    </Section>
  );
}
