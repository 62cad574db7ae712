import { addDays, formatCents, Random, type SeedContext } from '../../kit/index.ts';
import { type Contract, DURATIONS, type Freelancer, type Job, LEVELS, type State } from '../model.ts';
import { contractFrom, referenceFor, seedOffer } from './offers.ts';
import { OTHER_TRADES } from './other-trades.ts';
import { CLIENTS, HABITS, LETTER_ENDS, PLACES, PRAISE } from './phrases.ts';

type OtherTrade = (typeof OTHER_TRADES)[number];

/** None is among the kit's people. Each trade has each of its first names three times. */
const FIRST_NAMES =
  'Aurelio Beatrix Caspian Delphine Evander Fenella Gaspard Halima Ignatius Jolanta Kester Lucinda Matthias Nerys Orsolya Perrin Radek Saoirse Thandiwe Ulrich Vesna'.split(
    ' ',
  );
const LAST_NAMES = 'Achterberg Bellweather Corrigan Drummond Ellery Fairbairn Grimaldi Holloway Isherwood'.split(' ');
const NAMES_PER_TRADE = 7;

/** Adds two years of closed jobs. All of it is older, and less experienced, than the rest, and so listed after it. */
export function seedHistory(state: State, given: SeedContext): void {
  const context = { ...given, random: new Random(given.seed, 'topwork history') };
  const { random } = context;
  const firstNames = random.shuffle(FIRST_NAMES);
  for (const [index, trade] of OTHER_TRADES.entries()) {
    const members = firstNames
      .slice(index * NAMES_PER_TRADE, (index + 1) * NAMES_PER_TRADE)
      .flatMap((first) => random.sample(LAST_NAMES, 3).map((last) => freelancerIn(context, trade, `${first} ${last}`)));
    state.freelancers.push(...members);
    const regulars = random.sample(members, 4);
    for (const title of trade.pastJobs) {
      const hired = random.pick(regulars);
      const rivals = random.sample(
        members.filter((one) => one !== hired),
        random.int(5, 7),
      );
      addPastJob(state, context, { trade, title, hired, rivals });
    }
  }
  for (const contract of state.contracts) datePayments(contract);
}

function freelancerIn({ random, today }: SeedContext, trade: OtherTrade, name: string): Freelancer {
  const place = random.pick(PLACES);
  return {
    id: name.toLowerCase().replace(' ', '-'),
    name,
    headline: random.pick(trade.headlines),
    category: trade.name,
    skills: random.sample(trade.skills, 3),
    city: random.pick(place.cities),
    country: place.country,
    rateCents: random.int(46, 74) * 100,
    success: random.int(78, 97),
    hours: random.int(90, 179),
    bio: `${random.pick(trade.pitches)} ${random.pick(HABITS)}`,
    reviews: random.sample(trade.projects, 2).map((project, index) => ({
      project,
      client: random.pick(CLIENTS),
      rating: random.int(39, 50) / 10,
      paidCents: random.int(30, 190) * 1000,
      day: addDays(today, -(index * 90 + random.int(10, 80))),
      text: random.pick(PRAISE),
    })),
  };
}

interface PastJob {
  trade: OtherTrade;
  title: string;
  hired: Freelancer;
  rivals: Freelancer[];
}

function addPastJob(state: State, context: SeedContext, { trade, title, hired, rivals }: PastJob): void {
  const { random, today, user } = context;
  const daysAgo = random.int(320, 720);
  const job: Job = {
    id: `job-${100 + state.jobs.length}`,
    reference: referenceFor(random, 'JB'),
    title,
    description: `${title}, for a roastery with two shops. Tell us how you would go about it, and when you could begin.`,
    category: trade.name,
    skills: random.sample(trade.skills, 2),
    duration: random.pick(DURATIONS),
    level: random.pick(LEVELS),
    pay: 'hourly',
    minCents: 4500,
    maxCents: 7500,
    budgetCents: 0,
    attachments: [],
    day: addDays(today, -daysAgo - 10),
    status: 'closed',
  };
  state.jobs.push(job);
  for (const person of random.shuffle([hired, ...rivals])) {
    state.proposals.push({
      id: `proposal-${200 + state.proposals.length}`,
      jobId: job.id,
      freelancerId: person.id,
      bidCents: person.rateCents + random.int(-3, 3) * 100,
      letter: `Hello ${user.firstName}. ${random.pick(LETTER_ENDS)}`,
      day: addDays(job.day, random.int(0, 6)),
      status: person === hired ? 'shortlisted' : random.pick(['received', 'received', 'declined'] as const),
    });
  }

  const outline = { status: 'accepted', pay: random.pick(['hourly', 'fixed'] as const), job, daysAgo } as const;
  const offer = { ...seedOffer(context, hired, outline), id: `offer-${state.offers.length + 1}` };
  const contract = contractFrom(context, offer, 'ended');
  state.offers.push(offer);
  state.contracts.push(contract);
  const day = addDays(offer.start, 60);
  if (random.chance(0.4)) {
    const [id, cents] = [`bonus-${state.bonuses.length + 1}`, random.int(2, 12) * 2500];
    state.bonuses.push({ id, contractId: contract.id, cents, note: '', day });
  }
  if (random.chance(0.4)) {
    const [id, rating] = [`feedback-${state.feedback.length + 1}`, random.int(4, 5)];
    state.feedback.push({ id, contractId: contract.id, rating, text: random.pick(PRAISE), day });
  }
  const lines = [
    `That is everything for "${title}" handed over. If you need me again, my rate will be ${formatCents(hired.rateCents, { whole: true })} an hour.`,
    'Thank you. I have closed the contract, and will keep you in mind.',
  ];
  for (const [turn, text] of lines.entries()) {
    const id = `message-${state.messages.length + 1}`;
    state.messages.push({ id, freelancerId: hired.id, mine: turn === 1, day, time: `1${turn + 1}:20`, text });
  }
}

/** A week is paid for as it ends, and milestones came about as often. */
function datePayments({ entries, start }: Contract): void {
  for (const [index, entry] of entries.entries()) if (entry.paid) entry.paidOn = addDays(start, 7 * (index + 1));
}
