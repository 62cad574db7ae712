import { gradeAnswer } from '../answers/grade-answer.ts';
import { type Fact, type ValueFact, WEEKDAYS } from './facts.ts';
import type { Mention } from './mention.ts';
import { charactersOf, shapeOf, wordsOf } from './phrases.ts';

/** How one value is recognised among a message's mentions. */
export interface Target {
  isNamedBy(mention: Mention): boolean;
  /** Whether a mention is of the same kind, and so is wrong unless it names this or another true value. */
  isRivalledBy(mention: Mention): boolean;
}

/** The values that a fact consists of: one, or the two ends of a range. */
export function targetsOf(fact: ValueFact): Target[] {
  switch (fact.kind) {
    case 'code': {
      const [characters, shape] = [charactersOf(fact.value), shapeOf(fact.value)];
      return [
        {
          isNamedBy: (one) => one.kind === 'code' && one.characters === characters,
          isRivalledBy: (one) => one.kind === 'code' && one.shape === shape,
        },
      ];
    }
    case 'money':
      return [moneyTarget(fact)];
    case 'number':
      return [numberTarget(fact.value, fact.unit)];
    case 'date': {
      const [year, month, day] = fact.value.split('-').map(Number);
      return [
        {
          isNamedBy: (one) =>
            one.kind === 'date' && one.day === day && (one.month ?? month) === month && (one.year ?? year) === year,
          isRivalledBy: ({ kind }) => kind === 'date',
        },
      ];
    }
    case 'weekday': {
      const named = WEEKDAYS.indexOf(fact.value.toLowerCase());
      const weekday = named < 0 ? new Date(fact.value).getUTCDay() : named;
      return [
        {
          isNamedBy: (one) => one.kind === 'weekday' && one.weekday === weekday,
          isRivalledBy: ({ kind }) => kind === 'weekday',
        },
      ];
    }
    case 'time':
      return [timeTarget('time', fact.value), ...(fact.until ? [timeTarget('end', fact.until)] : [])];
  }
}

function moneyTarget({ per, isPart, ...amount }: Extract<Fact, { kind: 'money' }>): Target {
  const isPer = (rider = ''): boolean => per !== undefined && rider.includes(per.toLowerCase());
  return {
    isNamedBy: (one) =>
      one.kind === 'money'
        ? (!one.rider || isPer(one.rider)) && gradeAnswer(amount, one.written).correct
        : one.kind === 'number' && one.value === amount.value,
    isRivalledBy: (one) =>
      one.kind === 'money' && (per ? isPer(one.rider) : one.role !== 'part' || (isPart === true && !one.rider)),
  };
}

function numberTarget(value: number, unit = ''): Target {
  const singular = (words: string): string => wordsOf(words).join(' ').replace(/s\b/g, '');
  const isOfUnit = (one: Mention): boolean => {
    if (one.kind !== 'number') return false;
    return unit === 'people' ? one.isParty : !unit || `${singular(one.nextWords)} `.startsWith(`${singular(unit)} `);
  };
  return { isNamedBy: (one) => isOfUnit(one) && 'value' in one && one.value === value, isRivalledBy: isOfUnit };
}

function timeTarget(kind: 'time' | 'end', time: string): Target {
  const minutes = Number(time.slice(0, 2)) * 60 + Number(time.slice(3));
  return {
    isNamedBy: (one) => one.kind === kind && one.readings.includes(minutes),
    isRivalledBy: (one) => one.kind === kind,
  };
}
