import { isDeepStrictEqual } from 'node:util';
import { formatDay } from '../../sites/kit/common/dates.ts';
import type { ExpectedAnswer } from '../grading/answers/expected.ts';
import { expect } from '../grading/expect.ts';
import { type Drawing, redraw } from './drawing.ts';
import type { Question } from './jobs.ts';
import { allHold, type Bound, eligible, inTurn, type Leg, opening, type Part, pointedBy, usedBy } from './part.ts';
import type { Pointer } from './pointing.ts';
import { aimedAt } from './world.ts';

export function questionPart(question: Question, pointer: Pointer, bound: Bound, drawing: Drawing): Part {
  const { kind } = question;
  const says = drawing.random.pick(question.says({ ...bound, it: pointer.it }));
  const expected = question.answer(bound);
  if (isToldBy(says.text, expected)) redraw('a question holds its answer');

  const answering = (of: Bound): Leg =>
    inTurn(opening(question, of), async (user) => user.answer(await question.read(user, of)));
  const fitting = new Set(eligible(question, drawing));
  const decoy = pointer.decoys
    .filter((one) => fitting.has(one))
    .slice(0, 10)
    .map((one) => ({ ...aimedAt(bound, one), values: bound.values }))
    .find((other) => !isDeepStrictEqual(question.answer(other), expected));
  const seen = (): unknown => (question.seen ? question.seen(bound) : kind.seen(bound));

  return pointedBy(pointer, {
    says,
    name: `gives ${question.about}, having looked`,
    isQuestion: true,
    sites: [bound.site],
    play: answering(bound),
    // It looks at the right one too, so that the answer alone is wrong.
    misses: decoy ? { [`answers for another ${kind.noun}`]: inTurn(opening(question, bound), answering(decoy)) } : {},
    outcome: { check: (trial) => allHold([() => expect(trial).toHaveAnswer(expected), seen]) },
    mayChange: {},
    uses: [usedBy(bound), 'the answer'],
    readings: [(watch) => question.answer(watch(bound))],
    waive: question.waive,
  });
}

function isToldBy(text: string, expected: ExpectedAnswer): boolean {
  if (expected.kind === 'text') return text.toLowerCase().includes(expected.value.toLowerCase());
  if (expected.kind === 'date') {
    const spellings = (['long', 'short'] as const).map((month) => formatDay(expected.value, { month, day: 'numeric' }));
    return new RegExp(`(${spellings.join('|')})\\b`).test(text);
  }
  if (expected.kind !== 'number' && expected.kind !== 'money') return false;
  return (text.match(/\d[\d,]*(\.\d+)?/g) ?? []).some(
    (digits) => Number(digits.replaceAll(',', '')) === expected.value,
  );
}
