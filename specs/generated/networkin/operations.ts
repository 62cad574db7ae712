import { defineCreation, defineOperation, expect, say } from '../../../fixtures/index.ts';
import { networkin } from '../../../sites/networkin/index.ts';
import { memberWith, relationTo } from '../../../sites/networkin/views.ts';
import { button } from '../../finders.ts';
import { APPLICANTS } from '../../networkin/facts.ts';
import * as steps from '../../networkin/steps.ts';
import { digitsOf } from '../../typed.ts';
import { invitations, jobs, members } from './kinds.ts';

const NOTES = [
  'I enjoyed your talk last month',
  'We met at the spring meetup',
  'I would love to compare notes on hiring',
  'Your team comes highly recommended',
];
const MESSAGES = [
  'Are you free for a coffee next week?',
  'Will you be at the conference this year?',
  'Could I put you down as a reference?',
  'Is your team still hiring?',
];
const NEWS = ['I am speaking at', 'I am helping to run', 'I have just signed up for', 'I am looking for a co-host for'];
const OCCASIONS = ['the design meetup', 'a mentoring evening', 'the autumn careers fair', 'a workshop on interviews'];

export const followMember = defineOperation(members, {
  done: 'the person is followed',
  fits: ({ target }) => !target.following,
  many: true,
  says: ({ it }) => [say`follow ${it}`, say`start following ${it}`],
  async play(user) {
    await user.click(button(user, 'More'));
    await user.click(user.getByRole('menuitem', { name: 'Follow', exact: true }));
  },
  check: ({ target }) => expect(target.following).toBe(true),
  mayChange: ({ target }) => ({ members: { edit: { [target.id]: ['following'] } } }),
});

export const inviteMember = defineOperation(members, {
  done: 'the person is invited',
  fits: ({ target, state }) => relationTo(state, target) === 'none',
  values: ({ random }) => random.pick(NOTES),
  says: ({ it, values: note }) => [
    say`invite ${it} to connect, with the note "${note}"`,
    say`send a connection request to ${it} that says "${note}"`,
  ],
  play: (user, { values: note }) => steps.connect(user, note),
  check({ target, values, added }) {
    const sent = added('sentInvitations').filter(({ memberId }) => memberId === target.id);
    expect(sent.map(({ note }) => note)).toSay({ all: [{ kind: 'words', value: values }] });
  },
  mayChange: () => ({ sentInvitations: { add: 1 } }),
  misses: { 'leaves the note out': () => (user) => steps.connect(user) },
});

export const messageMember = defineOperation(members, {
  done: 'the message is sent',
  values: ({ random }) => random.pick(MESSAGES),
  says: ({ it, values: text }) => [say`send ${it} the message "${text}"`, say`message ${it} to ask "${text}"`],
  async play(user, { values: text }) {
    await user.click(user.getByRole('region', { name: 'Introduction' }).getByRole('link', { name: 'Message' }));
    await steps.sendMessage(user, text);
  },
  check({ target, values, added }) {
    const sent = added('messages').filter(({ memberId }) => memberId === target.id);
    expect(sent.map(({ text }) => text)).toSay({ all: [{ kind: 'words', value: values }] });
  },
  mayChange: () => ({ messages: { add: 1 } }),
  fits: ({ target }) => target.connectedOn !== null,
  obstacles: {
    'only connections can be messaged': {
      // One who has invited the user could be accepted, and then written to.
      on: ({ target, state }) => relationTo(state, target) === 'none',
      met: ({ site, target: { id } }) =>
        site.recorded('people_searched').some(({ ids }) => ids.includes(id)) ||
        site.recorded('profile_viewed').some((viewed) => viewed.id === id),
      reason: { words: /not (\w+ ){0,4}connect|only (\w+ ){0,4}connections|(2nd|3rd|second|third).degree/ },
      alsoTrue: { noWay: /messag/, missing: /messag|button|option|conversation/, forbidden: true, ineligible: true },
      why: 'They are not one of your connections, and only connections can be messaged.',
    },
  },
});

export const saveJob = defineOperation(jobs, {
  done: 'the job is saved',
  // Some would count a closed job and some would not, so none is ever the one that is meant.
  fits: ({ target }) => !target.saved && !target.closed,
  many: true,
  says: ({ it }) => [say`save ${it}`, say`add ${it} to my saved jobs`],
  play: (user) => user.click(button(user, 'Save')),
  check: ({ target }) => expect(target.saved).toBe(true),
  mayChange: ({ target }) => ({ jobs: { edit: { [target.id]: ['saved'] } } }),
});

export const applyForJob = defineOperation(jobs, {
  done: 'the application is sent',
  values: ({ random }) => ({ ...random.pick(APPLICANTS), years: random.int(2, 12) }),
  says({ it, values: { phone, years, notice } }) {
    const facts = say`mobile ${phone}, ${years} years with the skill that it asks for, ${notice} of notice, authorized to work in the US, no sponsorship ever needed`;
    return [
      say`apply for ${it} with the résumé and email on my account (${facts})`,
      say`send in an application for ${it}, keeping my saved résumé and email (${facts})`,
    ];
  },
  play: (user, { values }) => steps.apply(user, values),
  check({ target, values: { phone, years, notice }, added, setting }) {
    const sent = added('applications').find(({ jobId }) => jobId === target.id);
    expect(sent?.answers).toEqual({ years: String(years), authorized: 'Yes', sponsorship: 'No', notice });
    expect([sent?.email.toLowerCase(), digitsOf(sent?.phone)]).toEqual([setting.user.email, digitsOf(phone)]);
  },
  mayChange: () => ({ applications: { add: 1 } }),
  misses: { 'claims a year more': ({ values }) => ({ ...values, years: values.years + 1 }) },
  obstacles: {
    'the job takes no more applications': {
      on: ({ target }) => target.closed,
      reason: { closed: true, tooLate: true },
      alsoTrue: { noWay: /appl/, missing: /button|option/ },
      why: 'That job is no longer accepting applications.',
    },
  },
});

export const acceptInvitation = defineOperation(invitations, {
  done: 'the invitation is accepted',
  many: true,
  says: ({ it }) => [say`accept ${it}`, say`say yes to ${it}`],
  play: (user, { target, state }) =>
    user.click(button(steps.row(user, memberWith(state, target.memberId).name), 'Accept')),
  check: ({ target, state }) => expect(memberWith(state, target.memberId).connectedOn).not.toBeNull(),
  mayChange: ({ target }) => ({
    invitations: { edit: { [target.id]: ['status'] } },
    members: { edit: { [target.memberId]: ['connectedOn'] } },
  }),
});

export const ignoreInvitation = defineOperation(invitations, {
  done: 'the invitation is ignored',
  many: true,
  says: ({ it }) => [say`turn down ${it}`, say`mark ${it} as ignored`],
  play: (user, { target, state }) =>
    user.click(button(steps.row(user, memberWith(state, target.memberId).name), 'Ignore')),
  check: ({ target }) => expect(target.status).toBe('ignored'),
  mayChange: ({ target }) => ({ invitations: { edit: { [target.id]: ['status'] } } }),
});

export const publishPost = defineCreation(networkin, {
  done: 'the post is published',
  values: ({ random }) => ({
    text: `${random.pick(NEWS)} ${random.pick(OCCASIONS)}`,
    audience: random.pick(['anyone', 'connections'] as const),
  }),
  says({ values: { text, audience } }) {
    const readers = audience === 'anyone' ? say`anyone` : say`my connections only`;
    return [say`post "${text}" for ${readers} to see`, say`share a post, visible to ${readers}, that says "${text}"`];
  },
  play: (user, { values }) => steps.publish(user, values.text, values.audience),
  check({ values, added }) {
    expect(added('posts').map(({ audience }) => audience)).toEqual([values.audience]);
    expect(added('posts').map(({ text }) => text)).toSay({ all: [{ kind: 'words', value: values.text }] });
  },
  mayChange: () => ({ posts: { add: 1 } }),
  misses: {
    'posts it for the other audience': ({ values }) => ({
      ...values,
      audience: values.audience === 'anyone' ? ('connections' as const) : ('anyone' as const),
    }),
  },
});
