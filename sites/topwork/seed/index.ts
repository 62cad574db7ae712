import { addDays, required, type SeedContext } from '../../kit/index.ts';
import { type Draft, DURATIONS, type Freelancer, type Job, type Proposal, type State } from '../model.ts';
import { seedHistory } from './history.ts';
import { seedFreelancers, seedListings, TRADE_SIZE } from './market.ts';
import { contractFrom, referenceFor, seedOffer } from './offers.ts';
import { LETTER_ENDS } from './phrases.ts';
import { afterCall, considering, haggling, underWay } from './threads.ts';
import { TRADES, type Trade } from './trades.ts';

/** The first jobs have many proposals and pending offers; the rest still need candidates. */
const BUSY_JOBS = 3;
/** `people` repeats its first names at this distance. */
const NAMESAKE_DISTANCE = 32;

export function seed(context: SeedContext): State {
  const { random, today } = context;
  const freelancers = seedFreelancers(context);
  const state: State = {
    freelancers,
    listings: seedListings(context),
    jobs: [],
    drafts: seedDrafts(today),
    proposals: [],
    invitations: [],
    offers: [],
    contracts: [],
    messages: [],
    saved: random
      .sample(freelancers, 4)
      .map(({ id }) => id)
      .sort(),
    unread: [],
    bonuses: [],
    feedback: [],
    notes: [],
  };
  const messages: Omit<State['messages'][number], 'id'>[] = [];

  /** An offer from before today's jobs, with its contract. */
  const hire = (index: number, status: 'active' | 'ended'): void => {
    const person = required(freelancers[index], 'a freelancer');
    const trade = required(TRADES[Math.floor(index / TRADE_SIZE)], 'a trade');
    const offer = seedOffer(context, person, {
      status: 'accepted',
      pay: index % 2 ? 'fixed' : 'hourly',
      job: { id: null, title: required(trade.pastJobs[index % trade.pastJobs.length], 'a past job') },
      daysAgo: status === 'active' ? random.int(30, 58) : random.int(120, 300),
    });
    state.offers.push(offer);
    state.contracts.push(contractFrom(context, offer, status));
    if (status === 'active') messages.push(...underWay(context, offer));
  };

  for (const [index, trade] of TRADES.entries()) {
    const first = index * TRADE_SIZE;
    const member = (slot: number): Freelancer => required(freelancers[first + slot], 'a freelancer');
    const job = seedJob(context, trade, index, member(0).rateCents);
    const isBusy = index < BUSY_JOBS;
    state.jobs.push(job);

    const bidders = freelancers.slice(isBusy ? first : first + 9, first + 12);
    const proposals = random.shuffle(bidders).map(
      (person, order): Proposal => ({
        id: `proposal-${700 + index * 20 + order}`,
        jobId: job.id,
        freelancerId: person.id,
        bidCents: person.rateCents + random.int(-1, 1) * 100,
        letter: `${random.pick(['Hello', 'Hi', 'Good morning'])} ${context.user.firstName}, my closest recent project was "${person.reviews[0]?.project}". ${random.pick(trade.pitches)} ${random.pick(LETTER_ENDS)}`,
        day: addDays(job.day, random.int(0, 6)),
        status: person === member(5) ? 'shortlisted' : 'received',
      }),
    );
    state.proposals.push(...proposals);

    state.invitations.push({
      id: `invitation-${300 + index}`,
      jobId: job.id,
      freelancerId: member(12).id,
      note: 'Your profile looks like a good fit. Would you send a proposal?',
      day: addDays(job.day, 1),
    });
    const status = index % 2 ? 'declined' : 'withdrawn';
    state.offers.push(
      seedOffer(context, member(13), { status, pay: index % 3 ? 'hourly' : 'fixed', job, daysAgo: random.int(6, 9) }),
    );

    if (!isBusy) {
      hire(first + 6, 'ended');
      continue;
    }
    for (const slot of [4, 5]) {
      const offer = seedOffer(context, member(slot), {
        status: 'pending',
        pay: 'hourly',
        job,
        daysAgo: random.int(1, 4),
      });
      state.offers.push(offer);
      messages.push(...(slot === 4 ? considering(offer, index) : haggling(context, offer, index)));
      hire(first + slot + NAMESAKE_DISTANCE, 'active');
    }
    messages.push(...afterCall(context, member(2), index));
    state.unread.push(member(5).id);
  }

  state.messages = messages
    .sort((a, b) => `${a.day}${a.time}`.localeCompare(`${b.day}${b.time}`))
    .map((message, index) => ({ id: `message-${index + 1}`, ...message }));
  seedHistory(state, context);
  return state;
}

function seedJob({ random, today }: SeedContext, trade: Trade, index: number, goingRateCents: number): Job {
  const middle = Math.round(goingRateCents / 500) * 500;
  return {
    id: `job-${210 + index}`,
    reference: referenceFor(random, 'JB'),
    ...trade.job,
    category: trade.name,
    skills: [trade.skills[0], ...random.sample(trade.skills.slice(2), 2)],
    duration: random.pick(DURATIONS),
    level: random.pick(['Intermediate', 'Expert']),
    pay: 'hourly',
    minCents: middle - 1000,
    maxCents: middle + 2500,
    budgetCents: 0,
    attachments: [],
    day: addDays(today, -random.int(12, 20)),
    status: 'open',
  };
}

function seedDrafts(today: string): Draft[] {
  const rest = {
    duration: '',
    level: '',
    pay: 'hourly',
    minCents: 0,
    maxCents: 0,
    budgetCents: 0,
    description: '',
  } as const;
  return [
    { title: 'Illustrated map of our coffee farms', category: 'Design', skills: ['Illustration'] },
    { title: 'Monthly newsletter for subscribers', category: 'Writing', skills: ['Newsletters', 'Copywriting'] },
  ].map((draft, index) => ({
    id: `draft-${51 + index}`,
    ...draft,
    ...rest,
    attachments: [],
    day: addDays(today, -3 - index * 8),
  }));
}
