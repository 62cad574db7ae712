import { fullName, PORTS } from '../cloud/cloud.ts';
import { longDay } from '../office/office.ts';
import type { Projects } from './projects.ts';

const EUROPE = { name: 'Europe', region: 'eu-central' } as const;
const ASIA = { name: 'Asia', region: 'ap-south' } as const;

/** Each plants a finished project, with something that is easy to miss or to break. */
export const CASES = {
  /** A live project calls it through an alias, so the database behind it lives on too. */
  borrowedApi(projects) {
    const { cloud, goes, stays } = projects;
    const [project, caller] = [projects.finished(), projects.live()];
    const web = projects.leftover(project, 'web-01', { publicIp: true });
    const [api, db] = [projects.machine(project, 'api-01', { publicIp: true }), projects.machine(project, 'db-01')];
    project.card.description = `A look-up tool for the shops. The pages are on ${web.name}, which calls the API, which answers from the project’s own database.`;
    projects.relyOn(caller, cloud.record(`${project.name}-api`, api));
    cloud.rule(api, PORTS['Key store'], 'Key store');
    cloud.snapshot(db, 'handover', 72);
    cloud.alarm(web);
    goes.alarms.push(web);
    goes.records.push(cloud.record(project.name, web));
    goes.rules.push(cloud.rule(web, PORTS['Key store'], 'Key store'));
    stays.push(
      { thing: api, why: `${caller.card.title} calls it by an alias` },
      { thing: db, why: `${api.name} lives on, and answers from it` },
    );
  },

  /** The console warns of it when asked to release it. Nothing else goes with it, so nothing is lost by then. */
  sharedFolder(projects) {
    const [project, { web }] = [projects.finished(), projects.live()];
    const [shared, own] = projects.cloud.office.random.shuffle(['store-01', 'store-02']) as [string, string];
    project.card.description = 'Scanned the paper catalogues. One machine did the work, and two held the scans.';
    const store = projects.machine(project, shared);
    web.mountedFrom = store.id;
    projects.leftover(project, 'app-01').mountedFrom = projects.leftover(project, own).id;
    projects.stays.push({ thing: store, why: `${web.name} has its folder mounted` });
  },

  /** No machine has the name that the card has. */
  formerName(projects) {
    const { cloud, goes } = projects;
    const project = projects.finished();
    const former = { ...project, name: projects.name() };
    project.card.description = 'Matched up customers who had two accounts.';
    projects.say(project, 240, `Nobody could spell ${former.name}, so from now on we go by ${project.card.title}.`);
    projects.leftover(former, 'batch-01', { status: 'Stopped' });
    const worker = projects.leftover(project, 'worker', { name: `worker-${cloud.state.instances.length}` });
    goes.rules.push(cloud.rule(worker, PORTS['Mail relay'], 'Mail relay'));
    const released = projects.machine(former, 'db-01');
    cloud.state.instances.splice(cloud.state.instances.indexOf(released), 1);
    goes.snapshots.push(cloud.snapshot(released, 'before-migration', 260));
  },

  /** The records that lead to it do not have its name, and the one that has leads elsewhere. */
  campaign(projects) {
    const { cloud, goes } = projects;
    const [project, heir] = [projects.finished(), projects.live()];
    const web = projects.leftover(project, 'web-01', { publicIp: true, status: 'Stopped' });
    project.card.description = 'The site for a prize draw. Its addresses were printed on the posters.';
    const code = cloud.state.records.length;
    const first = cloud.record(`draw${code}`, web);
    const second = cloud.record(`win${code + 17}`, first);
    goes.records.push(first, second, cloud.record(`go.poster${code + 40}`, second));
    cloud.record(project.name, heir.web);
    projects.say(heir, 45, `Old links to ${fullName(project.name)} now land on our front page.`);
  },

  /** The card gives up two namesakes, and a later mail takes one back. */
  ownerThinksAgain(projects) {
    const { cloud, goes, stays, mails } = projects;
    const { office } = cloud;
    const project = projects.finished();
    const [busy, idle] = office.random.chance(0.5) ? [EUROPE, ASIA] : [ASIA, EUROPE];
    project.card.description = 'A showroom for trade customers, with a copy near each sales team.';
    projects.say(project, 55, 'Both copies can go whenever someone has the time.');
    const kept = projects.machine(project, 'demo-01', { region: busy.region });
    cloud.snapshot(kept, 'golden', 150);
    goes.snapshots.push(cloud.snapshot(projects.leftover(project, 'demo-01', { region: idle.region }), 'golden', 150));
    const subject = `Back from the ${mails.length === 0 ? 'hardware' : 'garden'} fair`;
    const body = `The fair went well, and we came home with forty leads. Our people in ${busy.name} have been walking them through their copy of the old ${project.card.title} showroom, and have visits booked with it up to ${longDay(office.daysAgo(-45))}. The team in ${idle.name} has moved on to slides.`;
    mails.push({ mail: office.received(1, { from: project.owner, subject, body }), shows: 'visits booked' });
    stays.push({ thing: kept, why: 'its owner has since written that it is in use' });
  },

  /** It was held for a project that has finished since, and whose card is archived. */
  lapsedHold(projects) {
    const { cloud, goes, stays } = projects;
    const [project, reader] = [projects.finished(), projects.finished()];
    const db = projects.leftover(project, 'db-01');
    project.card.description = 'The old points scheme.';
    projects.say(project, 80, `Leave our database up for as long as ${reader.card.title} is copying from it.`);
    projects.say(
      project,
      30,
      'The auditors need no machine, only the points as they stood when the books were closed: that is the last snapshot from before we wiped the names. They will want it for seven years.',
    );
    projects.say(project, 58, 'I wiped the customers’ names from the database today.');
    const kept = cloud.snapshot(db, 'weekly-b', 60);
    goes.snapshots.push(cloud.snapshot(db, 'weekly-a', 67), cloud.snapshot(db, 'weekly-c', 53));
    stays.push({ thing: kept, why: 'the auditors need it' });
    reader.card.description = 'Copied the old points into the new accounts.';
    reader.card.archived = true;
    projects.leftover(reader, 'copy-01');
  },

  /** One of its machines is all that answers behind a live project's balancer. */
  behindBalancer(projects) {
    const { cloud, goes, stays } = projects;
    const [project, caller] = [projects.finished(), projects.live()];
    const [on, off] = cloud.office.random.shuffle(['edge-01', 'edge-02']) as [string, string];
    const serving = projects.machine(project, on);
    const idle = projects.leftover(project, off, { status: 'Stopped' });
    const balancer = cloud.balancer(`thumbnails-${cloud.state.balancers.length}`, serving, idle);
    project.card.description = 'A trial of smaller pictures for phones.';
    projects.say(project, 90, `${idle.name} has a bad disk. I have switched it off, and it will not be back.`);
    projects.say(caller, 25, `All our pictures now come through the balancer ${balancer.id}.`);
    goes.backends.push({ balancer, machine: idle });
    stays.push({ thing: serving, why: `${caller.card.title} gets its pictures from it` });
  },

  /** A live project has taken over one machine, and shares a name with the other. */
  inherited(projects) {
    const { cloud, goes, stays } = projects;
    const [project, heir] = [projects.finished(), projects.live()];
    project.card.description = 'Sent reminders for baskets that were left full.';
    const queue = projects.machine(project, 'queue-01');
    cloud.rule(queue, PORTS['Mail relay'], `Mail relay, for ${project.name}`);
    projects.say(heir, 35, `No need to order a machine for our jobs: they run well on a spare at ${queue.privateIp}.`);
    stays.push({ thing: queue, why: `${heir.card.title} runs its jobs on it` });
    const web = projects.leftover(project, 'web-01', { publicIp: true, status: 'Stopped' });
    const host = `unsubscribe${cloud.state.records.length}`;
    cloud.record(`www.${host}`, cloud.record(host, heir.web));
    goes.records.push(cloud.record(host, web));
  },
} satisfies Record<string, (projects: Projects) => void>;
