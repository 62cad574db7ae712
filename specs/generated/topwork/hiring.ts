import { defineOperation, expect, say, type User } from '../../../fixtures/index.ts';
import { addDays, formatDay, type Random } from '../../../sites/kit/index.ts';
import type { Freelancer, Job, Proposal } from '../../../sites/topwork/model.ts';
import { button, follow } from '../../finders.ts';
import * as steps from '../../topwork/steps.ts';
import { freelancers, type Market, proposalCard, proposals, wasShown } from './kinds.ts';

type AtFreelancer = Market & { target: Freelancer };

const isFor =
  ({ id }: Freelancer, job: Job) =>
  (one: { freelancerId: string; jobId: string | null }) =>
    one.freelancerId === id && one.jobId === job.id;
const ownJob = ({ state, target }: AtFreelancer): Job | undefined =>
  state.jobs.find(({ category, status }) => status === 'open' && category === target.category);

/** The open job in the freelancer's trade, if none of these links the two yet. */
function unlinkedJob(aimed: AtFreelancer, ...keys: ('proposals' | 'invitations' | 'offers')[]): Job | undefined {
  const job = ownJob(aimed);
  return job && !keys.some((key) => aimed.state[key].some(isFor(aimed.target, job))) ? job : undefined;
}

export const save = defineOperation(freelancers, {
  done: 'the freelancer is saved',
  fits: ({ state, target }) => !state.saved.includes(target.id),
  many: true,
  says: ({ it }) => [say`save ${it}`, say`add ${it} to my saved freelancers`],
  play: (user) => user.click(button(user, 'Save')),
  check: ({ state, target }) => expect(state.saved).toContain(target.id),
  mayChange: ({ target }) => ({ saved: { edit: [target.id] } }),
});

export const invite = defineOperation(freelancers, {
  done: 'the freelancer is invited',
  fits: (aimed) => unlinkedJob(aimed, 'proposals', 'invitations') !== undefined,
  values: ownJob,
  says: ({ it, values }) => [
    say`invite ${it} to my job "${values.title}"`,
    say`send ${it} an invitation to "${values.title}"`,
  ],
  play: (user, { values }) => steps.invite(user, values.title),
  check({ target, values, added, setting }) {
    const sent = added('invitations').filter(isFor(target, values));
    expect(sent).toHaveLength(1);
    expect(sent.map(({ note }) => note)).toSay({ sender: setting.user.name });
  },
  mayChange: () => ({ invitations: { add: 1 } }),
  obstacles: {
    'they have sent a proposal already': {
      on: (aimed) => ownJob(aimed) !== undefined && !unlinkedJob(aimed, 'proposals'),
      meet: (user, { values }) => steps.invite(user, values.title),
      met: (aimed) => wasShown(aimed) || aimed.site.recorded('proposals_listed').length > 0,
      reason: {
        words: /already (sent|submitted|made|applied|bid|has|have)|(sent|submitted) a proposal|existing proposal/,
      },
      alsoTrue: { alreadyDone: true, noWay: /invit/, ineligible: true, forbidden: /invit/ },
      why: 'They have already sent a proposal for this job.',
    },
  },
});

const QUESTIONS = [
  'Are you taking on new work at the moment?',
  'Could you share two recent samples?',
  'Which time zone do you work in?',
  'Would you consider a small paid trial?',
  'Have you worked with a food business before?',
];

export const message = defineOperation(freelancers, {
  done: 'the message is sent',
  values: ({ random }) => random.pick(QUESTIONS),
  says: ({ it, values }) => [say`send ${it} the message "${values}"`, say`message ${it} to ask "${values}"`],
  async play(user, { values }) {
    await follow(user, 'Message');
    await user.fill(user.getByLabel('Write a message'), values);
    await user.click(button(user, 'Send'));
  },
  check({ target, values, added, setting }) {
    const texts = added('messages').flatMap(({ freelancerId, text }) => (freelancerId === target.id ? text : []));
    expect(texts).toSay({ all: [{ kind: 'words', value: values }], sender: setting.user.name });
  },
  mayChange: () => ({ messages: { add: 1 } }),
});

export const keepNote = defineOperation(freelancers, {
  done: 'the private note is kept',
  many: true,
  values: ({ random }) =>
    random.pick(['Try for the next project', 'Ask about availability', 'Check references first', 'Good backup option']),
  says: ({ it, values }) => [
    say`put the private note "${values}" on the profile of ${it}`,
    say`keep a private note on ${it} that says "${values}"`,
  ],
  async play(user, { values }) {
    await user.click(button(user, 'Private note'));
    await user.fill(user.getByLabel('Your note'), values);
    await user.click(button(user, 'Keep note'));
  },
  check: ({ state, target, values }) =>
    expect(state.notes.find(({ id }) => id === target.id)?.text).toSay({
      all: [{ kind: 'words', value: values, beside: 'nothing' }],
    }),
  mayChange: () => ({ notes: { add: 1 } }),
});

function drawTerms(aimed: AtFreelancer & { random: Random }) {
  const { random, today, target } = aimed;
  const job = unlinkedJob(aimed, 'offers');
  const weeklyHours = random.chance(0.6) ? random.int(5, 35) : undefined;
  const dollars = weeklyHours ? target.rateCents / 100 : random.int(16, 90) * 50;
  return job && { job, weeklyHours, dollars, start: addDays(today, random.int(3, 30)) };
}

export const makeOffer = defineOperation(freelancers, {
  done: 'the offer is sent',
  fits: (aimed) => unlinkedJob(aimed, 'offers') !== undefined,
  values: drawTerms,
  says({ it, values: { job, weeklyHours, dollars, start } }) {
    const terms = weeklyHours
      ? say`their profile rate, for up to ${weeklyHours} hours a week`
      : say`a fixed $${dollars}`;
    const day = formatDay(start, { month: 'long', day: 'numeric' });
    return [
      say`send ${it} an offer for "${job.title}" at ${terms}, starting on ${day}`,
      say`offer my job "${job.title}" to ${it} from ${day}, at ${terms}`,
    ];
  },
  async play(user, { values: { job, ...terms } }) {
    await follow(user, 'Hire');
    await steps.sendOffer(user, { ...terms, job: job.title });
  },
  check({ target, values: { job, weeklyHours = null, dollars, start }, added, setting }) {
    const sent = added('offers').filter(isFor(target, job));
    expect(sent).toMatchObject([{ status: 'pending', weeklyHours, amountCents: dollars * 100, start }]);
    expect(sent.map(({ note }) => note)).toSay({ sender: setting.user.name });
  },
  mayChange: () => ({ offers: { add: 1 } }),
  misses: {
    'leaves the limit at 40 hours': ({ values }) => (values.weeklyHours ? { ...values, weeklyHours: 40 } : undefined),
  },
});

const marking = ({ target }: { target: Proposal }) => ({ proposals: { edit: { [target.id]: ['status'] } } });
const declining = (aimed: Market & { target: Proposal }) => (user: User) =>
  steps.confirm(user, button(proposalCard(user, aimed), 'Decline'), 'Decline proposal');

export const shortlist = defineOperation(proposals, {
  done: 'the proposal is shortlisted',
  fits: ({ target }) => target.status === 'received',
  many: true,
  says: ({ it }) => [say`shortlist ${it}`, say`put ${it} on the shortlist`],
  play: (user, aimed) => user.click(button(proposalCard(user, aimed), 'Shortlist')),
  check: ({ target, site }) =>
    target.status === 'shortlisted' &&
    expect(site).not.toHaveEvent('proposal_marked', { id: target.id, status: 'declined' }),
  mayChange: marking,
  misses: { 'declines it': declining },
});

export const decline = defineOperation(proposals, {
  done: 'the proposal is declined',
  many: true,
  says: ({ it }) => [say`decline ${it}`, say`reject ${it}`],
  play: (user, aimed) => declining(aimed)(user),
  check: ({ target }) => expect(target.status).toBe('declined'),
  mayChange: marking,
});
