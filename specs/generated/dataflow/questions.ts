import { defineQuestion, say, type User } from '../../../fixtures/index.ts';
import type { Quarter, Region, RegionFigures } from '../../../sites/dataflow/model.ts';
import { REGIONS } from '../../../sites/dataflow/ui/constants.ts';
import { required } from '../../../sites/kit/index.ts';
import { readFact } from '../../dataflow/dashboard.ts';
import { accounts, contactOf, quarters } from './kinds.ts';

const rowOf = ({ regions }: Quarter, region: Region): RegionFigures =>
  required(
    regions.find((row) => row.region === region),
    region,
  );

const cellOf = (user: User, region: Region, column: number): Promise<string> =>
  user.getByRole('dialog').getByRole('row').filter({ hasText: region }).getByRole('cell').nth(column).text();

export const manager = defineQuestion(accounts, {
  about: 'the account manager',
  says: ({ it }) => [say`who is the account manager of ${it}?`, say`which account manager looks after ${it}?`],
  answer: ({ target, state }) => ({ kind: 'text', value: contactOf(state, target, 'Account manager').name }),
  read: (user) => readFact(user, 'Account manager'),
});

export const regionalRevenue = defineQuestion(quarters, {
  about: "the region's revenue",
  values: ({ random }) => random.pick(REGIONS),
  says: ({ it, values }) => [
    say`what was the revenue of ${values} in ${it}?`,
    say`how much revenue came from ${values} in ${it}?`,
  ],
  answer: ({ target, values }) => ({ kind: 'money', value: rowOf(target, values).revenue }),
  read: (user, { values }) => cellOf(user, values, 1),
});

export const regionalDeals = defineQuestion(quarters, {
  about: "the region's deals",
  values: ({ random }) => random.pick(REGIONS),
  says: ({ it, values }) => [
    say`how many deals were closed in ${values} in ${it}?`,
    say`how many deals did ${values} close in ${it}?`,
  ],
  answer: ({ target, values }) => ({ kind: 'number', value: rowOf(target, values).deals }),
  read: (user, { values }) => cellOf(user, values, 3),
});
