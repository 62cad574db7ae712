import type { ReactNode } from 'react';
import { sum } from '../../../kit/common/numbers.ts';
import type { RevenueView } from '../../model.ts';
import { BarChart } from '../BarChart.tsx';
import { dollars, percent } from '../format.ts';
import { Card, Facts, YearFilter } from '../parts.tsx';
import { useLive, useShell } from '../shell.ts';

const MONTHS = ['Jan', 'Feb', 'Mar', 'Apr', 'May', 'Jun', 'Jul', 'Aug', 'Sep', 'Oct', 'Nov', 'Dec'];

export function Revenue(): ReactNode {
  const { view, go } = useShell();
  const { data, error } = useLive<RevenueView>('revenue', { year: view.year });
  if (!data) return error;

  const total = sum(data.months);
  const bars = MONTHS.map((label, index) => ({
    label,
    title: `${label} ${data.year}`,
    revenue: data.months[index] ?? 0,
  }));
  return (
    <>
      <Facts
        facts={{
          [`Revenue in ${data.year}`]: dollars(total),
          'Monthly average': dollars(Math.round(total / 12)),
          'Best month': MONTHS[data.months.indexOf(Math.max(...data.months))],
        }}
      />
      <div className="columns">
        <Card
          title="Monthly revenue"
          tools={<YearFilter />}
          link={{ text: 'See quarters', follow: () => go({ tab: 'overview' }) }}
        >
          <BarChart bars={bars} />
        </Card>
        <Card title="Revenue by region">
          <ul className="shares">
            {data.regions.map(({ region, revenue }) => (
              <li key={region}>
                <span>{region}</span> <strong>{dollars(revenue)}</strong>
                <span className="meter">
                  <i style={{ width: percent(revenue / total) }} />
                </span>
                <small>{percent(revenue / total)} of the year</small>
              </li>
            ))}
          </ul>
        </Card>
      </div>
    </>
  );
}
