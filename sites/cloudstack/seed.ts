import { addDays, Random, type SeedContext, WEEKDAYS } from '../kit/index.ts';
import { addEstate, particularsOf, TEAMS } from './estate.ts';
import type { Database, Instance, State } from './model.ts';
import { IMAGES, REGIONS, SIZES, ZONES } from './ui/catalogue.ts';

const WORKLOADS = ['checkout', 'search', 'billing', 'mailer', 'reports', 'gateway'];
const DATABASES = ['orders-primary', 'orders-replica', 'catalogue', 'sessions', 'analytics'];

export function seed(context: SeedContext): State {
  const { random, today } = context;
  const estate = { ...context, random: new Random(context.seed, 'cloudstack estate') };
  const notices = [
    'Maintenance is planned for eu-central, zone b, on Sunday night.',
    'Your invoice for last month is ready.',
    'Debian 11 images will be retired at the end of the year.',
    'A weekly backup of orders-primary finished.',
  ];
  const state: State = {
    instances: random.shuffle(WORKLOADS.flatMap((workload) => fleetOf(workload, random, estate))),
    databases: databases(random, estate.random),
    chat: [],
    notifications: notices.map((text, index) => ({
      id: `notice-${index}`,
      text,
      day: addDays(today, -index * 2),
      read: index > 1,
    })),
    dismissedPopups: [],
    billing: { monthlyLimitUsd: random.int(40, 60) * 100, shieldTrial: false },
    ...{ snapshots: [], rules: [], records: [], alarms: [], buckets: [], balancers: [], invoices: [], activity: [] },
  };
  addEstate(state, estate);
  return state;
}

/** Each name is a near miss of another: the same in a second region, with the next number, or in another stage. */
function fleetOf(workload: string, random: Random, estate: SeedContext): Instance[] {
  const team = estate.random.pick(TEAMS);
  const [home = REGIONS[0], abroad = REGIONS[1]] = random.sample(REGIONS, 2);
  const plan = [
    ['prod-01', home, 'Running'],
    ['prod-01', abroad, 'Running'],
    ['prod-02', home, 'Running'],
    ['staging-01', home, 'Stopped'],
    ['staging-02', home, 'Stopped'],
    ['staging-03', abroad, 'Stopped'],
    ['legacy-01', home, 'Stopped'],
  ] as const;
  return plan.map(([suffix, region, status], index) => ({
    id: `i-${random.int(0x10000, 0xfffff).toString(16)}${WORKLOADS.indexOf(workload)}${index}`,
    name: `${workload}-${suffix}`,
    region,
    zone: random.pick(ZONES),
    size: random.pick(SIZES),
    image: random.pick(IMAGES),
    diskGb: random.pick([40, 80, 120, 200]),
    publicIp: random.chance(0.3),
    backups: status === 'Running',
    status,
    privateIp: `10.${REGIONS.indexOf(region)}.${WORKLOADS.indexOf(workload)}.${10 + index * 9 + random.int(0, 8)}`,
    restarts: 0,
    diskUsedPercent: 30 + index * 9 + random.int(0, 8),
    locked: suffix === 'legacy-01',
    ...particularsOf(team, suffix.startsWith('staging') ? 'test' : 'production', estate),
  }));
}

function databases(random: Random, settings: Random): Database[] {
  // The one that holds the most is not the fullest.
  const disks = random.shuffle([
    [2000, 55],
    [200, 88],
    [500, 72],
    [100, 40],
    [1000, 28],
  ] as const);
  return DATABASES.map((id, index) => {
    const [capacityGb, percent] = disks[index] ?? [100, 10];
    return {
      id,
      engine: id.startsWith('orders') ? 'PostgreSQL 16' : random.pick(['MySQL 8.4', 'PostgreSQL 15']),
      region: random.pick(REGIONS),
      cpuPercent: random.int(8, 74),
      connections: random.int(12, 340),
      slowQueries: random.int(0, 40),
      usedGb: Math.round((capacityGb * (percent + random.int(0, 7))) / 100),
      capacityGb,
      retentionDays: settings.pick([3, 7, 14]),
      maintenanceDay: settings.pick(WEEKDAYS),
    };
  });
}
