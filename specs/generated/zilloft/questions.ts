import { defineQuestion, say, type User } from '../../../fixtures/index.ts';
import { required } from '../../../sites/kit/index.ts';
import { button } from '../../finders.ts';
import { homes, savedHomes } from './kinds.ts';

const factOf = (user: User, name: string): Promise<string> =>
  user.locator('.facts > div').filter({ hasText: name }).locator('dd').text();

export const yearBuilt = defineQuestion(homes, {
  about: 'the year built',
  fits: ({ target }) => !target.isPending,
  says: ({ it }) => [say`in what year was ${it} built?`, say`what is the year of construction of ${it}?`],
  answer: ({ target }) => ({ kind: 'number', value: target.yearBuilt }),
  read: (user) => factOf(user, 'Year built'),
});

export const hoaFee = defineQuestion(homes, {
  about: 'the HOA fee',
  fits: ({ target }) => !target.isPending && target.hoaCents > 0,
  says: ({ it }) => [say`what is the monthly HOA fee of ${it}?`, say`how much is the HOA fee a month for ${it}?`],
  answer: ({ target }) => ({ kind: 'money', value: target.hoaCents / 100 }),
  read: (user) => factOf(user, 'HOA fee'),
});

export const lastSalePrice = defineQuestion(savedHomes, {
  about: 'the price of the last sale',
  says: ({ it }) => [say`what did ${it} last sell for?`, say`what price did the present owners of ${it} pay for it?`],
  answer({ target }) {
    const sale = required(
      target.history.find(({ event }) => event === 'Sold'),
      'a sale',
    );
    return { kind: 'money', value: sale.priceCents / 100 };
  },
  async read(user) {
    await user.click(button(user, 'Show full history'));
    return user.getByRole('row').filter({ hasText: 'Sold' }).getByRole('cell').nth(2).text();
  },
});
