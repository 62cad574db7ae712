import { html } from 'hono/html';
import { projectLabel } from '../compare/side.ts';
import { percent } from '../text/figures.ts';
import type { Entry, Result } from './entries.ts';
import { SERIES_COLOURS } from './style.ts';

export type Markup = ReturnType<typeof html>;

const PLOT = { left: 56, top: 16, width: 1110, height: 240 };
const MOST_RUNS = 60;
const MOST_DATES = 10;

export function reportOf({ runId }: Entry): string {
  return `runs/${runId}/report/index.html`;
}

/** An alias that is given another model starts a series of its own. */
export function resultIn({ results }: Entry, series: string): Result | undefined {
  return results.find((result) => projectLabel(result) === series);
}

export function intervalText({ interval }: Result): string {
  return `${Math.round(interval.low * 100)}–${percent(interval.high)}`;
}

export function scenariosChanged(runs: Entry[], at: number): boolean {
  return at > 0 && runs[at]?.fingerprint !== runs[at - 1]?.fingerprint;
}

/** Pass rates over the newest runs, each point a link to its run's report. */
export function trendChart(allRuns: Entry[], series: string[]): Markup {
  const runs = allRuns.slice(-MOST_RUNS);
  const slot = PLOT.width / runs.length;
  const xOf = (at: number): number => Math.round(PLOT.left + (at + 0.5) * slot);
  const yOf = (share: number): number => Math.round(PLOT.top + (1 - share) * PLOT.height);
  const classOf = (index: number): string => `s${index % SERIES_COLOURS}${index >= SERIES_COLOURS ? ' again' : ''}`;

  const rules = [0, 0.25, 0.5, 0.75, 1].map(
    (share) =>
      html`<path class="rule" d="M${PLOT.left} ${yOf(share)}h${PLOT.width}"/><text x="${PLOT.left - 8}" y="${yOf(share) + 4}" text-anchor="end">${percent(share)}</text>`,
  );
  const dates = runs.map(
    ({ startedAt }, at) =>
      (runs.length - 1 - at) % Math.ceil(runs.length / MOST_DATES) === 0 &&
      html`<text x="${xOf(at)}" y="${yOf(0) + 24}" text-anchor="middle">${startedAt.slice(0, 10)}</text>`,
  );
  const changes = runs.map(
    (_, at) => scenariosChanged(runs, at) && html`<path class="changed" d="M${xOf(at - 0.5)} ${yOf(1)}V${yOf(0)}"/>`,
  );
  const lines = series.map((name, index) => {
    // Side by side, so that equal rates and their intervals all show.
    const shift = Math.round((index - (series.length - 1) / 2) * Math.min(10, (slot * 0.6) / series.length));
    const dots = runs.flatMap((run, at) => {
      const result = resultIn(run, name);
      return result ? { run, result, x: xOf(at) + shift, y: yOf(result.passes / result.trials) } : [];
    });
    const marks = dots.map(({ run, result, x, y }) => {
      const label = `${name}, ${run.runId}: ${percent(result.passes / result.trials)} (${intervalText(result)})`;
      const dot = html`<circle cx="${x}" cy="${y}" r="4" class="${run.complete && result.errors === 0 ? 'sound' : 'doubtful'}"><title>${label}</title></circle>`;
      return html`<path class="whisker" d="M${x} ${yOf(result.interval.low)}V${yOf(result.interval.high)}"/>${run.kept ? html`<a href="${reportOf(run)}" aria-label="${label}">${dot}</a>` : dot}`;
    });
    return html`<g class="${classOf(index)}"><polyline class="line" points="${dots.map(({ x, y }) => `${x},${y}`).join(' ')}"/>${marks}</g>`;
  });
  const legend = series.map(
    (name, index) =>
      html`<li class="${classOf(index)}"><svg width="22" height="10" aria-hidden="true"><path class="line" d="M0 5h22"/></svg><span>${name}</span></li>`,
  );
  return html`<div class="card"><ul class="legend">${legend}</ul>
<svg class="trend" viewBox="0 0 1200 296" role="group" aria-label="Pass rate by run">${rules}${dates}${changes}${lines}</svg></div>`;
}
