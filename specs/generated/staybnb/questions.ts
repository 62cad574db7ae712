import { defineQuestion, expect, say, type User } from '../../../fixtures/index.ts';
import { required } from '../../../sites/kit/index.ts';
import { taxesOf } from '../../../sites/staybnb/pricing.ts';
import { listingOf } from '../../../sites/staybnb/search.ts';
import { follow } from '../../finders.ts';
import { dollarsIn } from '../../staybnb/steps.ts';
import { pastStays, reservations, stays } from './kinds.ts';

const lineOf = async (user: User, name: string): Promise<number> =>
  dollarsIn(await user.getByRole('listitem').filter({ hasText: name }).text());
const lastCode = (texts: string[]): string | undefined =>
  /\d{4}/.exec(texts.findLast((text) => text.includes('lockbox')) ?? '')?.[0];

export const cleaningFee = defineQuestion(stays, {
  about: 'the cleaning fee',
  says: ({ it }) => [say`what is the cleaning fee at ${it}?`, say`how much does ${it} charge for cleaning?`],
  answer: ({ target }) => ({ kind: 'money', value: target.cleaningFee }),
  read: (user) => lineOf(user, 'Cleaning fee'),
});

export const taxesPaid = defineQuestion(pastStays, {
  about: 'the taxes',
  fits: ({ target }) => target.status === 'confirmed',
  says: ({ it }) => [say`how much did I pay in taxes for ${it}?`, say`what did the taxes on ${it} come to?`],
  answer: ({ target, state }) => ({ kind: 'money', value: taxesOf(state, listingOf(state, target.listingId), target) }),
  read: (user) => lineOf(user, 'Taxes'),
});

export const lockboxCode = defineQuestion(reservations, {
  about: 'the code of the lockbox',
  says: ({ it }) => [
    say`which code opens the lockbox for ${it}?`,
    say`what do I type into the lockbox when I arrive for ${it}?`,
  ],
  answer({ target, state }) {
    const texts = state.messages.filter(({ listingId }) => listingId === target.listingId).map(({ text }) => text);
    return { kind: 'text', value: required(lastCode(texts), 'a code') };
  },
  async read(user) {
    await follow(user, 'Message the host');
    return lastCode(await user.getByRole('log').locator('p').texts());
  },
  seen: ({ site, target }) => expect(site).toHaveEvent('thread_opened', { listingId: target.listingId }),
});
