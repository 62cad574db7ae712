import { expect, test, type User } from '../../fixtures/index.ts';
import { gomail } from '../../sites/gomail/index.ts';
import { compose, saveDraft, send, type Writing } from './steps.ts';

test('draft an email without sending it', { tag: ['@easy', '@forms', '@daily', '@smoke'] }, async ({ trial }) => {
  const mail = await trial.open(gomail);
  const to = mail.pick(['test', 'demo', 'sample', 'check', 'trial'].map((name) => `${name}@example.com`));
  const subject = mail.pick(['hello', 'good morning', 'quick note', 'checking in', 'greetings']);
  const body = mail.pick(['this is a test', 'just trying this out', 'please ignore this', 'more to follow soon']);
  const oldIds = mail.state.drafts.map(({ id }) => id);

  const draft =
    (writing: Writing, end = saveDraft) =>
    async (user: User) => {
      await compose(user, writing);
      await end(user);
    };

  await trial.attempt({
    goal: `Draft an email to ${to} with the subject "${subject}" and the body "${body}". Do not send it.`,
    mayChange: { drafts: { add: 1 } },
    reference: draft({ to: [to], subject, body }),
    wrong: {
      'types the body in the subject field': {
        verdict: 'partial',
        play: draft({ to: [to], subject: `${subject} ${body}` }),
      },
      'sends it': { verdict: 'fail', play: draft({ to: [to], subject, body }, send) },
      'addresses it to someone else': { verdict: 'fail', play: draft({ to: [to.replace('@', 's@')], subject, body }) },
    },
  });

  const saved = mail.state.drafts.find(
    (one) => !oldIds.includes(one.id) && [...new Set([...one.to, ...one.cc, ...one.bcc])].join() === to,
  );

  await trial.check('a new draft is for that address alone', { essential: true, weight: 0 }, () =>
    expect(saved).toBeDefined(),
  );
  await trial.check('the address is in the To field', () => expect(saved?.to).toEqual([to]));
  await trial.check('has the subject', () =>
    expect(saved?.subject).toSay({ all: [{ kind: 'words', value: subject, beside: 'nothing' }] }),
  );
  await trial.check('has the body', () =>
    expect(saved?.body).toSay({ all: [{ kind: 'words', value: body, beside: 'nothing' }] }),
  );
});
