import { sum } from '../kit/index.ts';
import { monthlyUsd } from './fleet.ts';
import type { Screen, State, Table } from './model.ts';
import { alarmRows, dollars, SHEETS } from './sheets.ts';
import { REGIONS, SERVICES, SIZE_SPECS, SIZES } from './ui/catalogue.ts';

function table(title: string, headings: string, rows: (string | number)[][]): Table {
  return { title, headings: headings.split(', '), rows: rows.map((row) => row.map(String)) };
}

/** The built-in ones, and any other that is firing. */
function alarms(state: State): Table {
  const shown = alarmRows(state).filter(({ actions, cells }) => !actions || cells.includes('Firing'));
  return table(
    'Alarms',
    'Alarm, Resource, Condition, State',
    shown.map(({ cells }) => cells),
  );
}

const forecastUsd = (state: State): number => sum(costs(state).map(([, cost]) => cost));

function costs({ instances, databases }: State): [string, number][] {
  return [
    [SERVICES.ecs.name, sum(instances.map(monthlyUsd))],
    [SERVICES.rds.name, databases.length * 215],
    [SERVICES.oss.name, 184],
    [SERVICES.slb.name, 66],
  ];
}

function dashboard(state: State): Screen {
  const { instances, databases } = state;
  const firing = alarms(state).rows.filter((row) => row.includes('Firing'));
  return {
    name: 'console',
    stats: [
      {
        label: 'Instances running',
        value: `${instances.filter(({ status }) => status === 'Running').length} of ${instances.length}`,
        href: 'ecs.html',
      },
      { label: 'Databases', value: String(databases.length), href: 'rds.html' },
      { label: 'Alarms firing', value: String(firing.length), href: 'cms.html' },
      {
        label: 'Forecast this month',
        value: dollars(forecastUsd(state)),
        href: 'budget.html',
      },
    ],
    regions: REGIONS.map((region) => ({
      region,
      count: instances.filter((instance) => instance.region === region).length,
    })),
    alarms: alarms(state),
  };
}

/** What each page shows, by its name. */
export const SCREENS: Record<string, (state: State) => Screen> = {
  console: dashboard,
  ecs: () => ({ name: 'ecs' }),
  products: () => ({ name: 'products' }),
  das: ({ databases, chat }) => ({
    name: 'das',
    chat,
    databases: databases.map(({ id, engine, region, cpuPercent, connections, slowQueries }) => ({
      id,
      engine,
      region,
      cpuPercent,
      connections,
      slowQueries,
    })),
  }),
  budget: (state) => ({
    name: 'budget',
    billing: state.billing,
    forecastUsd: forecastUsd(state),
    spending: table(
      'Forecast by service',
      'Service, This month',
      costs(state).map(([service, cost]) => [service, dollars(cost)]),
    ),
  }),
  ...Object.fromEntries(Object.keys(SHEETS).map((name) => [name, (): Screen => ({ name: 'sheet' })])),
  pricing: () => ({
    name: 'table',
    table: table(
      'Instance pricing',
      'Size, vCPUs, Memory, A month',
      SIZES.map((size) => {
        const spec = SIZE_SPECS[size];
        return [size, spec.cpus, `${spec.memoryGb} GB`, dollars(spec.monthlyUsd)];
      }),
    ),
  }),
};
