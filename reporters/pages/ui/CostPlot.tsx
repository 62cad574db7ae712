import { scaleLinear, scaleLog } from 'd3-scale';
import type { ReactNode } from 'react';
import type { Standing } from '../../board/standing.ts';
import type { Interval } from '../../board/statistics.ts';
import { nameOf } from '../../text/columns.ts';
import { dollars, percent } from '../../text/figures.ts';
import { Empty, Section } from './parts.tsx';

const TITLE = 'Cost against pass rate';
const [WIDTH, HEIGHT] = [1100, 340];
const [LEFT, RIGHT, TOP, BOTTOM] = [56, WIDTH - 150, 20, HEIGHT - 52];
const TICKS = 5;
const LABEL = { width: 130, height: 15 };

interface Point {
  name: string;
  /** Whether its figures compare with the others': clean trials, and a rank among them. */
  isComparable: boolean;
  cost: number;
  rate: number;
  interval: Interval;
}

export function CostPlot({ standings }: { standings: Standing[] }): ReactNode {
  const metered = standings.filter(({ kind }) => kind === 'model' || kind === 'agent');
  if (metered.length === 0) return null;
  const points = metered.flatMap(pointOf).sort((a, b) => a.cost - b.cost || b.rate - a.rate);
  if (points.length === 0)
    return (
      <Section title={TITLE}>
        <Empty>No project has both a pass rate and a known cost.</Empty>
      </Section>
    );

  const { ticks, x, isLogarithmic } = costScale(points.map(({ cost }) => cost));
  const y = scaleLinear([BOTTOM, TOP]);
  const frontier = points
    .filter(({ isComparable }) => isComparable)
    .filter((point, index, all) => all.slice(0, index).every(({ rate }) => rate < point.rate));
  const labelHeights = spread(points.map(({ cost, rate }) => ({ x: x(cost), y: y(rate) })));
  const unplotted = metered.filter((standing) => pointOf(standing).length === 0).map(nameOf);
  const said = points.map(({ name, rate, cost }) => `${name}: ${percent(rate)} at ${dollars(cost)} a trial`);
  return (
    <Section
      title={TITLE}
      hint={`Whiskers are 95% intervals. The line joins the ranked projects that no cheaper one matches.${unplotted.length > 0 ? ` Left out, for want of a cost or a rate: ${unplotted.join(', ')}.` : ''}`}
    >
      <div className="card">
        <svg className="plot" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={said.join('; ')}>
          {[0, 0.25, 0.5, 0.75, 1].map((rate) => (
            <g key={rate} className="axis">
              <line x1={LEFT} x2={WIDTH - 24} y1={y(rate)} y2={y(rate)} />
              <text x={LEFT - 10} y={y(rate) + 4} textAnchor="end">
                {percent(rate)}
              </text>
            </g>
          ))}
          <g className="axis" textAnchor="middle">
            {ticks.map((cost) => (
              <text key={cost} x={x(cost)} y={BOTTOM + 20}>
                ${Number(cost.toPrecision(3))}
              </text>
            ))}
            <text x={(LEFT + RIGHT) / 2} y={HEIGHT - 10}>
              Mean cost of a trial whose cost is known{isLogarithmic && ' (logarithmic)'}
            </text>
          </g>
          <polyline points={frontier.map(({ cost, rate }) => `${x(cost)},${y(rate)}`).join(' ')} />
          {points.map(({ name, cost, rate, interval }, index) => (
            <g key={name} className="point">
              <title>{said[index]}</title>
              <path d={`M${x(cost) - 4} ${y(interval.low)}h8m-4 0V${y(interval.high)}m-4 0h8`} />
              <circle cx={x(cost)} cy={y(rate)} r={6} />
              <text x={x(cost) + 12} y={(labelHeights[index] ?? 0) + 4}>
                {name}
              </text>
            </g>
          ))}
        </svg>
      </div>
    </Section>
  );
}

function pointOf(standing: Standing): Point[] {
  const { costUsd, trials, trialsWithoutCost, passRate, interval, hazard, rank, unsandboxed } = standing;
  if (costUsd === null || passRate === null || !interval) return [];
  const name = nameOf(standing) + (unsandboxed > 0 ? ' (unsandboxed)' : '');
  const isComparable = hazard === null && rank !== null;
  return [{ name, isComparable, cost: costUsd / (trials - trialsWithoutCost), rate: passRate, interval }];
}

/** Logarithmic where the costs lie far apart, and none is free. */
function costScale(costs: number[]): { ticks: number[]; x(cost: number): number; isLogarithmic: boolean } {
  const [least, most] = [Math.min(...costs), Math.max(...costs) || 0.01];
  const range = [LEFT + 16, RIGHT];
  if (least > 0 && most / least > 10) {
    const x = scaleLog([least, most], range).nice();
    // The format is empty for the ticks that there is no room to label.
    return { ticks: x.ticks().filter((cost) => x.tickFormat(TICKS)(cost) !== ''), x, isLogarithmic: true };
  }
  const x = scaleLinear([0, most], range).nice(TICKS);
  return { ticks: x.ticks(TICKS), x, isLogarithmic: false };
}

/** Moves each label towards the middle until it covers no earlier one. */
function spread(places: { x: number; y: number }[]): number[] {
  const taken: typeof places = [];
  for (const place of places) {
    const label = { ...place };
    const covers = ({ x, y }: typeof label): boolean =>
      Math.abs(x - label.x) < LABEL.width && Math.abs(y - label.y) < LABEL.height;
    while (taken.some(covers)) label.y += place.y < HEIGHT / 2 ? LABEL.height : -LABEL.height;
    taken.push(label);
  }
  return taken.map(({ y }) => y);
}
