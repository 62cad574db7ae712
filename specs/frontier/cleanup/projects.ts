import { TEAMS } from '../../../sites/cloudstack/estate.ts';
import type { Balancer, DnsRecord, Instance, Rule, Snapshot } from '../../../sites/cloudstack/model.ts';
import { REGIONS } from '../../../sites/cloudstack/ui/catalogue.ts';
import type { Mail } from '../../../sites/gomail/model.ts';
import { capitalized, type Person, required } from '../../../sites/kit/index.ts';
import type { Card } from '../../../sites/taskflow/model.ts';
import { type Cloud, fullName, PORTS } from '../cloud/cloud.ts';
import type { Wall } from '../cloud/wall.ts';

const NAMES = `avocet bittern bunting chough curlew dipper dunlin egret fulmar gannet godwit grebe heron hoopoe jackdaw
  kestrel lapwing linnet nightjar oriole osprey ouzel petrel pintail pipit plover puffin redwing sanderling serin shrike
  siskin skua stilt tanager twite wagtail warbler whimbrel wigeon`.split(/\s+/);
const ALIASES = `rates postcodes holidays tariffs stock units vat timezones barcodes carriers sizes banks flags fonts
  phrases routes weather colours ledgers tokens`.split(/\s+/);
const PURPOSES = `Gift cards, Store finder, Returns portal, Wish lists, Trade accounts, Size guide, Parcel tracking,
  Price alerts, Staff rota, Supplier portal, Product reviews, Click and collect, Repair bookings, Newsletter archive,
  Stock counts, Warranty claims`.split(/,\s+/);
const REMARKS = [
  'The load test went well, so we will not need a second machine this year.',
  'Last week’s slow pages came from a missing index. It is in now.',
  'We looked at sharing a machine with another project, and decided against it.',
  'The certificate is renewed, and the reminder is set for next time.',
  'Support would like a plainer error page. It is on the list for next month.',
  'Releases are on Tuesdays from now on.',
];

export interface Project {
  /** As machines and tags have it. */
  name: string;
  card: Card;
  owner: Person;
  team: string;
  region: Instance['region'];
}

/** Our projects, what they have in the cloud, and which of that has to go. */
export class Projects {
  readonly cloud: Cloud;
  readonly wall: Wall;
  readonly staff: Person[];
  readonly goes = {
    machines: [] as Instance[],
    records: [] as DnsRecord[],
    rules: [] as Rule[],
    snapshots: [] as Snapshot[],
    /** The machines that have one. */
    alarms: [] as Instance[],
    backends: [] as { balancer: Balancer; machine: Instance }[],
  };
  /** What looks as if it should go, and could not be brought back. */
  readonly stays: { thing: Instance | Snapshot; why: string }[] = [];
  /** Where the facts are. */
  readonly cards = new Set<Card>();
  readonly mails: { mail: Mail; shows: string }[] = [];
  readonly #live: (Project & { web: Instance })[];
  readonly #names: string[];
  readonly #aliases: string[];

  constructor(cloud: Cloud, wall: Wall, liveCount: number) {
    const { office } = cloud;
    const { random } = office;
    this.cloud = cloud;
    this.wall = wall;
    this.staff = Array.from({ length: 6 }, () => office.person());
    this.#names = random.shuffle(NAMES);
    this.#aliases = random.shuffle(ALIASES);
    this.#live = random.sample(PURPOSES, liveCount).map((purpose) => {
      const project = this.#project(random.pick(['Under way', 'In service']));
      const web = this.machine(project, 'web-01', { publicIp: true });
      const { host } = cloud.record(project.name, web);
      project.card.description = `${purpose}. It answers at ${fullName(host)}.`;
      cloud.snapshot(web, 'before-upgrade', random.int(20, 200));
      cloud.rule(web, PORTS['Message queue'], 'Message queue');
      for (const remark of random.sample(REMARKS, 2)) this.say(project, random.int(2, 60), remark);
      return { ...project, web };
    });
    // Most of what one project takes from another is harmless.
    for (const project of this.#live) {
      const { web } = random.pick(this.#live.filter((other) => other !== project));
      this.relyOn(project, cloud.record(`${project.name}-feed`, web));
    }
  }

  name(): string {
    return required(this.#names.pop(), 'one more name for a project');
  }

  /** The next project that lives on, whose card then has to be read. */
  live(): Project & { web: Instance } {
    const project = required(this.#live.shift(), 'a live project');
    this.#live.push(project);
    this.cards.add(project.card);
    return project;
  }

  finished(): Project {
    const project = this.#project('Finished');
    this.say(project, this.cloud.office.random.int(62, 70), 'We closed this today. Thank you, everyone.');
    this.cards.add(project.card);
    return project;
  }

  machine({ name, team, region }: Project, role: string, given: Partial<Instance> = {}): Instance {
    return this.cloud.machine(`${name}-${role}`, {
      region,
      tags: { team, env: 'production', project: name },
      ...given,
    });
  }

  /** A machine that has to go. */
  leftover(project: Project, role: string, given: Partial<Instance> = {}): Instance {
    const machine = this.machine(project, role, given);
    this.goes.machines.push(machine);
    return machine;
  }

  say({ card, owner }: Project, daysAgo: number, text: string): void {
    this.wall.comment(card, owner, daysAgo, text);
  }

  /** Has a project's card tell of a name that it calls, which is an alias of this record. */
  relyOn(project: Project, record: DnsRecord): void {
    const { random } = this.cloud.office;
    const topic = required(this.#aliases.pop(), 'one more alias');
    const address = fullName(this.cloud.record(topic, record).host);
    const wordings = [
      `We have dropped our own table of ${topic}, and ask ${address} on each request.`,
      `The nightly job now reads ${address}, which saves us keeping a copy.`,
      `Pages are quicker since we began to cache what ${address} tells us for an hour.`,
    ];
    this.say(project, random.int(5, 40), random.pick(wordings));
  }

  #project(column: string): Project {
    const { random } = this.cloud.office;
    const name = this.name();
    const card = this.wall.card(capitalized(name), column, '');
    return { name, card, owner: random.pick(this.staff), team: random.pick(TEAMS), region: random.pick(REGIONS) };
  }
}
