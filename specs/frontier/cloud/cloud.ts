import { DOMAIN, TEAMS } from '../../../sites/cloudstack/estate.ts';
import { publicAddressOf } from '../../../sites/cloudstack/fleet.ts';
import type { Alarm, Balancer, DnsRecord, Instance, Rule, Snapshot, State } from '../../../sites/cloudstack/model.ts';
import { REGIONS, ZONES } from '../../../sites/cloudstack/ui/catalogue.ts';
import { withoutPopups } from '../../generated/cloudstack/steps.ts';
import type { Office } from '../office/office.ts';

/** None of these is open in the seeded firewall, so a rule for one machine matters. */
export const PORTS = { 'Message queue': 5672, 'Search index': 9200, 'Key store': 8200, 'Mail relay': 2525 };

export const fullName = (host: string): string => `${host}.${DOMAIN}`;
export const sourceOf = ({ privateIp }: Instance): string => `${privateIp}/32`;

/** Plants things in the cloud account, each at a random place among those that it has. */
export class Cloud {
  readonly state: State;
  readonly office: Office;
  readonly #addresses = new Set<string>();

  constructor(state: State, office: Office) {
    this.state = state;
    this.office = office;
    withoutPopups(state);
  }

  /** A private address that nothing has had. Seeded machines have the subnets below 26. */
  address(region: Instance['region']): string {
    const { random } = this.office;
    const address = `10.${REGIONS.indexOf(region)}.${random.int(26, 31)}.${random.int(100, 250)}`;
    if (this.#addresses.has(address)) return this.address(region);
    this.#addresses.add(address);
    return address;
  }

  machine(name: string, given: Partial<Instance> = {}): Instance {
    const { random } = this.office;
    const { region = random.pick(REGIONS) } = given;
    return this.#add(this.state.instances, {
      id: `i-${random.int(0x1000, 0xffff).toString(16)}${(0xc00 + this.state.instances.length).toString(16)}`,
      name,
      region,
      zone: random.pick(ZONES),
      size: random.pick(['g2.medium', 'g2.large', 'c2.large', 'm2.large'] as const),
      image: 'Debian 12',
      diskGb: random.int(4, 20) * 10,
      publicIp: false,
      backups: false,
      status: 'Running',
      privateIp: this.address(region),
      restarts: 0,
      diskUsedPercent: random.int(20, 70),
      locked: false,
      tags: { team: random.pick(TEAMS), env: 'production' },
      cpuPercent: random.int(3, 30),
      createdOn: this.office.daysAgo(random.int(300, 700)),
      restoredFrom: null,
      ...given,
    });
  }

  /** An A record for a machine, by its public address if it has one; or a CNAME for another record. */
  record(host: string, to: Instance | DnsRecord): DnsRecord {
    const { records } = this.state;
    const target =
      'host' in to
        ? { type: 'CNAME' as const, value: fullName(to.host) }
        : { type: 'A' as const, value: to.publicIp ? publicAddressOf(to) : to.privateIp };
    return this.#add(records, { id: `record-${records.length + 1}`, host, ...target, ttl: 3600 });
  }

  rule(from: Instance, port: number, description: string): Rule {
    const { rules } = this.state;
    const [id, network] = [`rule-${rules.length + 1}`, `main-${from.region}`];
    return this.#add(rules, { id, network, protocol: 'TCP', port, source: sourceOf(from), description });
  }

  alarm({ id: instanceId }: Instance, abovePercent = 85): Alarm {
    const { alarms } = this.state;
    return this.#add(alarms, { id: `alarm-${alarms.length + 1}`, instanceId, abovePercent, isMuted: false });
  }

  snapshot({ id: instanceId, name: instanceName, region, diskGb }: Instance, name: string, daysAgo: number): Snapshot {
    const { snapshots } = this.state;
    const [id, createdOn] = [`snap-${2000 + snapshots.length}`, this.office.daysAgo(daysAgo)];
    return this.#add(snapshots, { id, name, instanceId, instanceName, region, diskGb, createdOn });
  }

  balancer(id: string, first: Instance, ...others: Instance[]): Balancer {
    const instanceIds = [first, ...others].map((instance) => instance.id);
    return this.#add(this.state.balancers, { id, region: first.region, listener: 'HTTPS 443', instanceIds });
  }

  #add<Item>(list: Item[], item: NoInfer<Item>): Item {
    list.splice(this.office.random.int(0, list.length), 0, item);
    return item;
  }
}
