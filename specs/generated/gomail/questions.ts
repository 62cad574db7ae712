import { defineQuestion, expect, type Phrase, say, type User } from '../../../fixtures/index.ts';
import type { Mail } from '../../../sites/gomail/model.ts';
import { required } from '../../../sites/kit/index.ts';
import { factIn } from '../../finders.ts';
import { findThread, reader, readMail } from '../../gomail/steps.ts';
import { dollarsAfter, type Mailbox, orders, statements, statementText } from './kinds.ts';

const numberIn = (text: string): string => factIn(text, /Order number: (\w+)/);
const trackingIn = (text: string): string => factIn(text, /TK\d+/);
const usageIn = (text: string): number => Number(factIn(text, /Used: (\d+)/));

const charge = (label: string, says: (it: Phrase) => Phrase[]) =>
  defineQuestion(orders, {
    about: `the ${label.toLowerCase()}`,
    says: ({ it }) => says(it),
    answer: ({ target }) => ({ kind: 'money', value: dollarsAfter(label, target.body) }),
    read: async (user) => dollarsAfter(label, await readMail(user)),
  });

export const orderTotal = charge('Total charged', (it) => [
  say`how much was I charged in all for ${it}?`,
  say`what did ${it} come to, postage included?`,
]);

export const postage = charge('Postage', (it) => [
  say`how much was the postage on ${it}?`,
  say`what did I pay in postage for ${it}?`,
]);

const dispatchOf = ({ state }: Mailbox, order: Mail): Mail =>
  required(
    state.mails.find(({ body }) => body.includes('Tracking number') && numberIn(body) === numberIn(order.body)),
    'a mail about the parcel',
  );

export const trackingNumber = defineQuestion(orders, {
  about: 'the tracking number',
  says: ({ it }) => [say`what was the tracking number for ${it}?`, say`under which tracking number was ${it} shipped?`],
  answer: (world) => ({ kind: 'text', value: trackingIn(dispatchOf(world, world.target).body) }),
  async read(user) {
    await findThread(user, `${numberIn(await readMail(user))} tracking`);
    return trackingIn(await readMail(user));
  },
  seen: (world) => expect(world.site).toHaveEvent('thread_viewed', { id: dispatchOf(world, world.target).threadId }),
});

async function preview(user: User): Promise<string> {
  await user.click(reader(user).getByRole('button', { name: /^Preview/ }));
  return user.getByRole('dialog').text();
}

const openedFile = ({ site, target }: Mailbox & { target: Mail }): void =>
  expect(site).toHaveEvent('file_downloaded', { id: target.fileIds[0] });

export const amountBilled = defineQuestion(statements, {
  about: 'the amount billed',
  says: ({ it }) => [say`how much was I billed on ${it}?`, say`what is the amount on ${it}?`],
  answer: (world) => ({ kind: 'money', value: dollarsAfter('Amount billed', statementText(world, world.target)) }),
  read: async (user) => dollarsAfter('Amount billed', await preview(user)),
  seen: openedFile,
});

export const usage = defineQuestion(statements, {
  about: 'the usage',
  says({ it, ...world }) {
    const unit = factIn(statementText(world, world.target), /Used: \d+ (.+)/);
    return [say`how many ${unit} did I use according to ${it}?`, say`what usage, in ${unit}, does ${it} show?`];
  },
  answer: (world) => ({ kind: 'number', value: usageIn(statementText(world, world.target)) }),
  read: async (user) => usageIn(await preview(user)),
  seen: openedFile,
});
