import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatCount } from '../../kit/common/numbers.ts';
import type { Metric, WidgetView } from '../model.ts';
import { dollars, percent } from './format.ts';
import { useShell } from './shell.ts';

const WRITERS: Record<Metric['unit'], (value: number) => string> = {
  dollars,
  count: formatCount,
  percent: (value) => `${value.toFixed(2)}%`,
};

export function WidgetTile({ id, style, metric }: WidgetView): ReactNode {
  const { change } = useShell();
  const [previous = 1, latest = 1] = metric.history.slice(-2);
  return (
    <section className="card widget" aria-label={metric.name}>
      <h2>{metric.name}</h2>
      <button
        type="button"
        className="icon"
        aria-label="Remove widget"
        onClick={() => change(`${metric.name} was removed.`, 'DELETE', `widgets/${id}`)}
      >
        <X size={14} />
      </button>
      <div className="reading">
        <strong>{WRITERS[metric.unit](latest)}</strong>
        {style !== 'Number' && <Sparkline history={metric.history} style={style} />}
      </div>
      <Trend growth={latest / previous - 1} lowerIsBetter={metric.lowerIsBetter} />
    </section>
  );
}

function Trend({ growth, lowerIsBetter }: { growth: number; lowerIsBetter: boolean }): ReactNode {
  const size = percent(Math.abs(growth));
  if (size === percent(0)) return <small>Level with last month</small>;
  const hasRisen = growth > 0;
  return (
    <small>
      <span className={hasRisen === lowerIsBetter ? 'bad' : 'good'}>
        {hasRisen ? '▲' : '▼'} {size}
      </span>{' '}
      on last month
    </small>
  );
}

function Sparkline({ history, style }: Pick<Metric, 'history'> & Pick<WidgetView, 'style'>): ReactNode {
  const [low, high] = [Math.min(...history), Math.max(...history)];
  const points = history.map((value, month) => `${3 + month * 6} ${24 - ((value - low) / (high - low)) * 22}`);
  const isLine = style === 'Line';
  return (
    <svg viewBox="0 0 72 30" width="72" height="30" role="img" aria-label={isLine ? 'Line chart' : 'Bar chart'}>
      <path
        d={isLine ? `M${points.join('L')}` : points.map((point) => `M${point}V30`).join('')}
        fill="none"
        stroke="currentColor"
        strokeWidth={isLine ? 2 : 4}
        strokeLinejoin="round"
      />
    </svg>
  );
}
