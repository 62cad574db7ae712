import { defineQuestion, say } from '../../../fixtures/index.ts';
import { labelOf } from '../../../sites/finviz/fields.ts';
import { statistic } from '../../finviz/screener.ts';
import { stocks } from './kinds.ts';

/** No view of the screener has these. */
const FIGURES = [
  { field: 'target', words: say`target price` },
  { field: 'yearLow', words: say`52-week low` },
  { field: 'yearHigh', words: say`52-week high` },
] as const;

export const quotedFigure = defineQuestion(stocks, {
  about: 'the figure',
  values: ({ random }) => random.pick(FIGURES),
  says: ({ it, values }) => [
    say`what is the ${values.words} of ${it}?`,
    say`what does Sievemark give as the ${values.words} of ${it}?`,
  ],
  answer: ({ target, values }) => ({ kind: 'money', value: target[values.field] }),
  read: (user, { values }) => statistic(user, labelOf(values.field)),
});
