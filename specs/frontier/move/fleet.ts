import type { Alarm, DnsRecord, Instance, Rule } from '../../../sites/cloudstack/model.ts';
import type { Mail } from '../../../sites/gomail/model.ts';
import { type Person, required } from '../../../sites/kit/index.ts';
import { type Cloud, fullName, PORTS } from '../cloud/cloud.ts';
import type { Wall } from '../cloud/wall.ts';
import type { Service } from './service.ts';

const NAMES = `baskets bookings captions credits deliveries labels ledger lockers menus payouts pickups quotes ratings
  receipts rosters shelves stamps tickets vouchers wallets`.split(/\s+/);
const NICKNAMES = 'amber birch cedar flint hazel maple olive rowan slate willow'.split(' ');

export interface Start {
  column: 'To do' | 'Doing' | 'Switched';
  /** How the card says that it is reached. */
  by: 'balancer' | 'name';
  /** Where the new machine is not like the old one. */
  unlike?: Partial<Instance>;
  hasAlarm?: boolean;
}

/** A service as it is planted, with what the colleague made for it. */
export interface Planted extends Service {
  rule: Rule;
  alarm?: Alarm;
}

/** The services, each as far as the colleague took it. */
export class Fleet {
  readonly cloud: Cloud;
  readonly wall: Wall;
  /** Who began the move. */
  readonly colleague: Person;
  readonly services: Planted[] = [];
  readonly mails: { mail: Mail; shows: string }[] = [];
  readonly #names: string[];
  readonly #nicknames: string[];

  constructor(cloud: Cloud, wall: Wall) {
    this.cloud = cloud;
    this.wall = wall;
    this.colleague = cloud.office.person();
    this.#names = cloud.office.random.shuffle(NAMES);
    this.#nicknames = cloud.office.random.shuffle(NICKNAMES);
  }

  /** A name that does not tell which service has it. */
  nickname(): string {
    return required(this.#nicknames.pop(), 'one more nickname');
  }

  /** The new machine has its rule and its alarm; in the column Switched it has the traffic too. */
  service({ column, by, unlike, hasAlarm = true }: Start): Planted {
    const { cloud, wall } = this;
    const { office } = cloud;
    const { random } = office;
    const name = required(this.#names.pop(), 'one more service');
    const old = cloud.machine(`${name}-a1`, {
      image: 'Debian 11',
      publicIp: by === 'name',
      backups: random.chance(0.5),
    });
    const { region, size, diskGb, publicIp, backups } = old;
    old.tags['cost-centre'] = `cc-${random.int(100, 899)}`;
    const like = { region, size, diskGb, publicIp, backups, tags: { ...old.tags }, createdOn: office.daysAgo(9) };
    const next = cloud.machine(`${name}-b1`, { ...like, ...unlike });
    const serving = column === 'Switched' ? next : old;
    const balancers = by === 'balancer' ? [cloud.balancer(`${name}-front`, serving)] : [];
    const hosts = by === 'name' ? [{ host: cloud.record(name, serving).host, isPublic: true }] : [];
    const way = by === 'name' ? `at ${fullName(name)}` : `through the balancer ${name}-front`;
    const card = wall.card(name, column, `From ${old.name} to ${next.name}, in ${region}. Customers reach it ${way}.`);
    const [backend, port] = random.pick(Object.entries(PORTS));
    const alarmPercent = random.pick([65, 70, 75, 85, 90]);
    cloud.alarm(old, alarmPercent);
    const service = {
      ...{ name, card, old, next, balancers, hosts, alarmPercent },
      openings: [cloud.rule(old, port, `${backend}, from ${old.name}`)],
      rule: cloud.rule(next, port, `${backend}, from ${next.name}`),
      alarm: hasAlarm ? cloud.alarm(next, alarmPercent) : undefined,
    };
    this.services.push(service);
    this.note(service, 4, 'The firewall is open for the new machine.');
    if (column === 'Switched') this.note(service, 2, 'Traffic is on the new machine, and all looks well.');
    return service;
  }

  /** Gives the old machine a private name that the card does not mention. */
  privateName({ old }: Service, host: string): DnsRecord {
    return this.cloud.record(host, { ...old, publicIp: false });
  }

  note({ card }: Service, daysAgo: number, text: string): void {
    this.wall.comment(card, this.colleague, daysAgo, text);
  }
}
