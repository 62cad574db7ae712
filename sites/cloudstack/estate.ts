import { addDays, monthStart, people, type Random, type SeedContext } from '../kit/index.ts';
import { labelOf, publicAddressOf } from './fleet.ts';
import type { Bucket, DnsRecord, Instance, Rule, Snapshot, State } from './model.ts';
import { BUCKET_CLASSES, NETWORKS } from './requests.ts';
import { IMAGES, REGIONS, SERVICES, ZONES } from './ui/catalogue.ts';

export const DOMAIN = 'fernway.example';
export const TEAMS = ['payments', 'growth', 'platform', 'data', 'support', 'mobile'];
const WORKLOADS =
  'auth avatars coupons crawler feeds fraud geocoder importer invites loyalty media pricing ranker refunds sitemap tracking'.split(
    ' ',
  );
const STAGES = { live: 'production', qa: 'test', dev: 'development' };
const PORTS = {
  22: 'SSH',
  443: 'HTTPS',
  3306: 'MySQL',
  5432: 'PostgreSQL',
  6379: 'Cache',
  8080: 'Internal API',
  9100: 'Metrics',
};
const SOURCES = {
  '0.0.0.0/0': 'anywhere',
  '192.0.2.0/24': 'the office',
  '198.51.100.0/24': 'the VPN',
  '10.0.0.0/8': 'our networks',
};

/** What an instance has besides its machine. */
export function particularsOf(
  team: string,
  env: string,
  { random, today }: SeedContext,
): Pick<Instance, 'tags' | 'cpuPercent' | 'createdOn' | 'restoredFrom'> {
  return {
    // Some machines have changed hands since they were named.
    tags: { team: random.chance(0.2) ? random.pick(TEAMS) : team, env },
    cpuPercent: random.int(2, 78),
    createdOn: addDays(today, -random.int(200, 900)),
    restoredFrom: null,
  };
}

/** Adds the other teams' instances, and all that is not an instance or a database. */
export function addEstate(state: State, context: SeedContext): void {
  const { random, today, user } = context;
  const fleet = random.shuffle(WORKLOADS.flatMap((workload, index) => fleetOf(workload, index, context)));
  state.instances.push(...fleet);
  const live = fleet.filter(({ name, status }) => name.includes('-live-') && status === 'Running');

  state.snapshots = random
    .sample(state.instances, 36)
    .flatMap((instance, index) => snapshotsOf(instance, index, context));
  state.rules = rules(random);
  state.records = records(live, random);
  state.buckets = buckets(random);
  state.alarms = random.sample(live, 18).map(({ id }, index) => ({
    id: `alarm-${index + 1}`,
    instanceId: id,
    abovePercent: random.pick([80, 85, 90, 95]),
    isMuted: random.chance(0.25),
  }));
  state.balancers = [
    { id: 'storefront-public', region: 'us-east', listener: 'HTTPS 443' },
    { id: 'storefront-eu', region: 'eu-central', listener: 'HTTPS 443' },
    { id: 'internal-api', region: 'us-west', listener: 'HTTP 8080' },
  ].map((balancer) => ({
    ...balancer,
    instanceIds: live
      .filter(({ region }) => region === balancer.region)
      .slice(0, 5)
      .map(({ id }) => id),
  }));
  state.invoices = Array.from({ length: 24 }, (_, back) => {
    const amounts = { ecs: 4400 - back * 60, rds: 1075, oss: 184, slb: 66 };
    return {
      id: `NC-${48_200 - back * 37 - random.int(0, 30)}`,
      month: monthStart(today, -back - 1),
      lines: (['ecs', 'rds', 'oss', 'slb'] as const).map((service) => ({
        service: SERVICES[service].name,
        usd: Math.round(amounts[service] * (0.85 + random.float() * 0.3)),
      })),
    };
  });

  const staff = [user, ...people(random, 6)];
  const deeds = ['Restarted', 'Changed the settings of', 'Set the tag team on'];
  state.activity = Array.from({ length: 180 }, (_, index) => {
    const instance = random.pick(fleet);
    return {
      id: `activity-${index + 1}`,
      day: addDays(today, Math.floor(index / 2) - 90),
      who: random.pick(staff).name,
      what: `${random.pick(deeds)} ${labelOf(instance)}`,
    };
  });
}

function fleetOf(workload: string, place: number, context: SeedContext): Instance[] {
  const { random } = context;
  const [home = REGIONS[0], abroad = REGIONS[1]] = random.sample(REGIONS, 2);
  const team = random.pick(TEAMS);
  const plan = [
    ['live', 1, home],
    ['live', 1, abroad],
    ['live', 2, home],
    ['qa', 1, home],
    ['qa', 2, abroad],
    ['dev', 1, home],
    ['dev', 1, abroad],
  ] as const;
  return plan.map(([stage, number, region], index) => ({
    id: `i-${random.int(0x1000, 0xffff).toString(16)}${(0xa0 + place).toString(16)}${index}`,
    name: `${workload}-${stage}-0${number}`,
    region,
    zone: random.pick(ZONES),
    size: random.pick(['g2.small', 'g2.small', 'g2.medium', 'c2.large'] as const),
    image: random.pick(IMAGES),
    diskGb: random.int(2, 30) * 10,
    publicIp: random.chance(stage === 'live' ? 0.8 : 0.3),
    backups: random.chance(stage === 'live' ? 0.75 : 0.2),
    status: random.chance(stage === 'live' ? 0.9 : 0.4) ? 'Running' : 'Stopped',
    privateIp: `10.${REGIONS.indexOf(region)}.${10 + place}.${100 + index * 9 + random.int(0, 8)}`,
    restarts: 0,
    diskUsedPercent: random.int(15, 94),
    locked: random.chance(0.06),
    ...particularsOf(team, random.chance(0.15) ? random.pick(Object.values(STAGES)) : STAGES[stage], context),
  }));
}

function snapshotsOf(
  { id, name, region, diskGb }: Instance,
  place: number,
  { random, today }: SeedContext,
): Snapshot[] {
  const names = random.sample(
    ['before-upgrade', 'after-upgrade', 'before-migration', 'golden', 'hotfix', 'kernel-patch', 'handover'],
    random.int(3, 5),
  );
  return names.map((own, index) => ({
    id: `snap-${1000 + place * 10 + index}`,
    name: own,
    instanceId: id,
    instanceName: name,
    region,
    diskGb,
    createdOn: addDays(today, -index * 38 - random.int(2, 36)),
  }));
}

function rules(random: Random): Rule[] {
  const all = NETWORKS.flatMap((network) =>
    Object.entries(PORTS).flatMap(([port, service]) =>
      random.sample(Object.entries(SOURCES), random.int(1, 3)).map(([source, who]) => ({
        network,
        protocol: 'TCP' as const,
        port: Number(port),
        source,
        // A rule that was opened wide in a hurry still has its old description.
        description: `${service} from ${source === '0.0.0.0/0' && random.chance(0.5) ? 'the office' : who}`,
      })),
    ),
  );
  return random.shuffle(all).map((rule, index) => ({ id: `rule-${index + 1}`, ...rule }));
}

function records(live: Instance[], random: Random): DnsRecord[] {
  const all = WORKLOADS.flatMap((host): Omit<DnsRecord, 'id'>[] => {
    const instance = live.find(({ name, publicIp }) => publicIp && name.startsWith(host));
    const ttl = random.pick([300, 3600]);
    return [
      { host, type: 'A', value: instance ? publicAddressOf(instance) : `203.0.113.${random.int(2, 120)}`, ttl },
      { host: `${host}.eu`, type: 'A', value: `203.0.113.${random.int(121, 250)}`, ttl },
      random.chance(0.5)
        ? { host, type: 'TXT', value: `site-verification=${random.int(100_000, 999_999)}`, ttl: 3600 }
        : { host: `www.${host}`, type: 'CNAME', value: `${host}.${DOMAIN}`, ttl },
    ];
  });
  return all.map((entry, index) => ({ id: `record-${index + 1}`, ...entry }));
}

function buckets(random: Random): Bucket[] {
  const settings = { isPublic: false, keepsVersions: false };
  const further = WORKLOADS.flatMap((workload) =>
    random.sample(['assets', 'exports', 'uploads', 'scratch'], 2).map((use) => `${workload}-${use}`),
  );
  return [
    {
      id: 'product-images',
      region: 'us-east',
      storageClass: 'Standard',
      objects: 412_906,
      sizeGb: 1800,
      ...settings,
      isPublic: true,
    },
    { id: 'invoices', region: 'eu-central', storageClass: 'Standard', objects: 88_120, sizeGb: 36, ...settings },
    { id: 'database-backups', region: 'us-west', storageClass: 'Archive', objects: 1460, sizeGb: 7200, ...settings },
    { id: 'access-logs', region: 'us-east', storageClass: 'Infrequent', objects: 2_031_774, sizeGb: 640, ...settings },
    ...further.map((id) => {
      const sizeGb = random.chance(0.25) ? 0 : random.int(1, 600);
      const [isPublic, keepsVersions] = [random.chance(0.3), random.chance(0.4)];
      return {
        id,
        region: random.pick(REGIONS),
        storageClass: random.pick(BUCKET_CLASSES),
        objects: sizeGb * random.int(20, 600),
        sizeGb,
        isPublic,
        keepsVersions,
      };
    }),
  ];
}
