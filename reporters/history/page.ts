import { html, raw } from 'hono/html';
import { OWN_BOARDS, type OwnBoard } from '../../store/boards.ts';
import type { AgentKind } from '../../store/schema.ts';
import { LEAGUES } from '../board/leagues.ts';
import { MARK_NAMES } from '../board/marks.ts';
import { projectLabel } from '../compare/side.ts';
import { dollars, percent, plural, UNKNOWN } from '../text/figures.ts';
import type { Entry, Result } from './entries.ts';
import { HISTORY_STYLE } from './style.ts';
import { changesAt, intervalText, type Markup, reportOf, resultIn, trendChart } from './trend.ts';

/** The front page of a history, from its runs, oldest first. */
export function historyPage(runs: Entry[]): string {
  const latest = runs.findLast(({ kept }) => kept);
  return String(html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Skidpad history</title>
<link rel="icon" href="data:,">
<style>${raw(HISTORY_STYLE)}</style>
</head>
<body>
<main>
<h1>Skidpad history</h1>
<p>${plural(runs.length, 'run')}${latest && html` · <a href="${reportOf(latest)}">Latest leaderboard</a>`}</p>
<p>Pass rates of clean trials, with 95% intervals. A hollow point has errors, or missing or unsandboxed trials; a dashed rule marks a change in the scenarios or in the suite's version.</p>
${[undefined, ...OWN_BOARDS].flatMap((board) =>
  LEAGUES.map(({ title, kinds }) => section(board ? `@${board}: ${title}` : title, runs, kinds, board)),
)}
${runs
  .filter(({ results }) => results.length === 0)
  .map((run) => html`<p>${runLink(run)} has no graded clean trial.${small([unsandboxedIn(run)], 'warn')}</p>`)}
</main>
</body>
</html>
`);
}

function section(title: string, allRuns: Entry[], kinds: AgentKind[], board?: OwnBoard): Markup | false {
  const runs = allRuns
    .map((run) => ({ ...run, results: run.results.filter((one) => kinds.includes(one.kind) && one.board === board) }))
    .filter(({ results }) => results.length > 0);
  const series = [...new Set(runs.flatMap(({ results }) => results.map(projectLabel)))];
  const lines = runs.map((run, at) => {
    const facts = [
      `${run.startedAt.slice(0, 16).replace('T', ' ')} UTC`,
      run.gitCommit?.slice(0, 7),
      plural(run.scenarios, 'scenario'),
      run.suiteVersion !== null && `suite ${run.suiteVersion}`,
    ];
    const warnings = [!run.complete && 'incomplete', ...changesAt(runs, at), unsandboxedIn(run)];
    return html`<tr><th scope="row">${runLink(run)}${small(facts)}${small(warnings, 'warn')}</th>${series.map((name) => resultCell(resultIn(run, name)))}</tr>`;
  });
  return (
    runs.length > 0 &&
    html`<section aria-label="${title}"><h2>${title}</h2>
${trendChart(runs, series)}
<div class="card"><table>
<thead><tr><th scope="col">Run</th>${series.map((name) => html`<th scope="col">${name}</th>`)}</tr></thead>
<tbody>${lines.reverse()}</tbody>
</table></div></section>`
  );
}

function unsandboxedIn({ unsandboxed }: Entry): string | false {
  return unsandboxed > 0 && `${plural(unsandboxed, 'trial')} unsandboxed`;
}

function runLink(run: Entry): Markup {
  return run.kept ? html`<a href="${reportOf(run)}">${run.runId}</a>` : html`${run.runId}`;
}

function resultCell(result: Result | undefined): Markup {
  if (!result) return html`<td>${UNKNOWN}</td>`;
  const { passes, trials, errors, costUsd } = result;
  const facts = [`${passes}/${trials}`, intervalText(result), costUsd !== null && dollars(costUsd)];
  const warnings = [
    errors > 0 && plural(errors, 'error'),
    ...MARK_NAMES.map((mark) => result[mark] > 0 && `${result[mark]} ${mark}`),
  ];
  return html`<td><b>${percent(passes / trials)}</b>${small(facts)}${small(warnings, 'warn')}</td>`;
}

function small(parts: (string | false | undefined)[], kind = 'facts'): Markup | false {
  return parts.some(Boolean) && html`<small class="${kind}">${parts.filter(Boolean).join(' · ')}</small>`;
}
