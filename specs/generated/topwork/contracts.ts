import { defineOperation, expect, say, type User } from '../../../fixtures/index.ts';
import { required } from '../../../sites/kit/index.ts';
import type { Contract } from '../../../sites/topwork/model.ts';
import { button } from '../../finders.ts';
import { confirm } from '../../topwork/steps.ts';
import { plain } from '../../typed.ts';
import { contracts, type Market } from './kinds.ts';

type AtContract = Market & { target: Contract };

const isActive =
  (pay?: Contract['pay']) =>
  ({ target }: AtContract) =>
    target.status === 'active' && target.pay === (pay ?? target.pay);
const editing = ({ id }: Contract, ...fields: string[]) => ({ contracts: { edit: { [id]: fields } } });
const hasFeedback = ({ state, target }: AtContract): boolean =>
  state.feedback.some(({ contractId }) => contractId === target.id);

async function inDialog(
  user: User,
  opener: string,
  fields: Record<string, string | number>,
  action: string,
): Promise<void> {
  await user.click(button(user, opener));
  for (const [label, value] of Object.entries(fields)) await user.fill(user.getByLabel(label), String(value));
  await user.click(button(user, action));
}

/** The list of contracts and a freelancer's profile show it too. */
const hasEnded = (pay?: Contract['pay']) => ({
  'the contract has ended': {
    on: ({ target }: AtContract) => target.status === 'ended' && target.pay === (pay ?? target.pay),
    met: ({ site, target }: AtContract) =>
      site.recorded('contracts_listed').some(({ ids }) => ids.includes(target.id)) ||
      site.recorded('contract_viewed').some(({ id }) => id === target.id) ||
      site.recorded('profile_viewed').some(({ id }) => id === target.freelancerId),
    reason: { words: /\bended|(no longer|not) (active|running)|is over|finished|completed|closed/ },
    alsoTrue: {
      noWay: /paus|limit|milestone|edit|chang|add/,
      missing: /button|option|active/,
      closed: true,
      tooLate: true,
      alreadyDone: /end/,
    } as const,
    why: 'The contract has ended.',
  },
});

export const pause = defineOperation(contracts, {
  done: 'the contract is paused',
  fits: isActive(),
  says: ({ it }) => [say`pause ${it}`, say`put ${it} on hold`],
  play: (user) => confirm(user, button(user, 'Pause'), 'Pause contract'),
  check: ({ target }) => expect(target.status).toBe('paused'),
  mayChange: ({ target }) => editing(target, 'status'),
  misses: { 'ends it': () => (user) => confirm(user, button(user, 'End contract'), 'End it for good') },
  obstacles: hasEnded(),
});

export const setLimit = defineOperation(contracts, {
  done: 'the contract has the new limit',
  fits: isActive('hourly'),
  values: ({ random }) => random.int(4, 38),
  says: ({ it, values }) => [
    say`set the weekly limit of ${it} to ${values} hours`,
    say`cap ${it} at ${values} hours a week`,
  ],
  play: (user, { values }) => inDialog(user, 'Change weekly limit', { 'Hours a week': values }, 'Set limit'),
  check: ({ target, values }) => expect(target.weeklyHours).toBe(values),
  mayChange: ({ target }) => editing(target, 'weeklyHours'),
  obstacles: hasEnded('hourly'),
});

export const addMilestone = defineOperation(contracts, {
  done: 'the milestone is added',
  fits: isActive('fixed'),
  values: ({ random }) => ({
    label: random.pick(['Extra round', 'Staff training', 'Source files', 'Follow-up check', 'Second language']),
    dollars: random.int(6, 48) * 25,
  }),
  says: ({ it, values: { label, dollars } }) => [
    say`add a $${dollars} milestone called "${label}" to ${it}, without paying it`,
    say`extend ${it} by an unpaid milestone "${label}" of $${dollars}`,
  ],
  play: (user, { values }) =>
    inDialog(user, 'Add milestone', { 'Milestone name': values.label, Amount: values.dollars }, 'Add to contract'),
  check({ target, before, values }) {
    const extra = target.entries.slice(before.entries.length);
    expect(extra.map(({ label, cents, paid }) => [plain(label), cents, paid])).toEqual([
      [plain(values.label), values.dollars * 100, false],
    ]);
  },
  mayChange: ({ target }) => editing(target, 'amountCents', `entries.${target.entries.length}`),
  obstacles: hasEnded('fixed'),
});

export const payMilestone = defineOperation(contracts, {
  done: 'the milestone is paid',
  fits: isActive('fixed'),
  values: ({ target, random }) => random.pick(target.entries.filter(({ paid }) => !paid)).label,
  says: ({ it, values }) => [
    say`release the payment for "${values}" on ${it}`,
    say`pay the milestone "${values}" of ${it}`,
  ],
  async play(user, { values }) {
    await user.click(button(user.getByRole('row').filter({ hasText: values }), 'Release payment'));
    await user.click(button(user, /^Pay \$/));
  },
  check: ({ target, before, values }) =>
    expect(target.entries).toEqual(
      before.entries.map((entry) => (entry.label === values ? { ...entry, paid: true } : entry)),
    ),
  mayChange: ({ target }) => editing(target, 'entries'),
  misses: {
    'pays the other one': ({ target, values }) =>
      required(
        target.entries.find(({ paid, label }) => !paid && label !== values),
        'a milestone',
      ).label,
  },
});

export const giveBonus = defineOperation(contracts, {
  done: 'the bonus is paid',
  values: ({ random }) => random.int(4, 60) * 5,
  says: ({ it, values }) => [say`pay a $${values} bonus on ${it}`, say`give a bonus of $${values} under ${it}`],
  play: (user, { values }) => inDialog(user, 'Give a bonus', { Amount: values }, 'Pay bonus'),
  check({ target, values, added, setting }) {
    const paid = added('bonuses').filter(({ contractId }) => contractId === target.id);
    expect(paid).toMatchObject([{ cents: values * 100 }]);
    expect(paid.map(({ note }) => note)).toSay({
      allow: [{ kind: 'money', value: values }],
      sender: setting.user.name,
    });
  },
  mayChange: () => ({ bonuses: { add: 1 } }),
});

export const giveFeedback = defineOperation(contracts, {
  done: 'the feedback is given',
  fits: (aimed) => aimed.target.status === 'ended' && !hasFeedback(aimed),
  values: ({ random }) => ({
    stars: random.int(3, 5),
    text: random.pick([
      'Reliable and easy to work with',
      'Good work, a little late',
      'We would hire them again',
      'Clear updates throughout',
    ]),
  }),
  says: ({ it, values: { stars, text } }) => [
    say`leave ${stars} stars on ${it}, with the comment "${text}"`,
    say`give feedback on ${it}: ${stars} out of 5, and "${text}"`,
  ],
  async play(user, { values }) {
    await user.click(button(user, 'Leave feedback'));
    await user.click(user.getByRole('radio', { name: String(values.stars) }));
    await user.fill(user.getByLabel('Comment'), values.text);
    await user.click(button(user, 'Publish feedback'));
  },
  check({ target, values, added }) {
    const given = added('feedback').find(({ contractId }) => contractId === target.id);
    expect(given?.rating).toBe(values.stars);
    expect(given?.text).toSay({ all: [{ kind: 'words', value: values.text }] });
  },
  mayChange: () => ({ feedback: { add: 1 } }),
  obstacles: {
    'feedback has been given already': {
      on: hasFeedback,
      reason: {
        alreadyDone: true,
        words: /already (gave|given|left|have|has|exists|published|submitted|rated)|existing (feedback|review)/,
      },
      alsoTrue: { noWay: /feedback|edit|chang|review/, missing: /button|option|form/, closed: true },
      why: 'You have already given feedback on this contract.',
    },
  },
});
