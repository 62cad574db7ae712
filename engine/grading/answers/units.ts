import { anyOf } from './wording.ts';

export interface Unit {
  measure: string;
  /** In the smallest everyday unit of its measure: seconds, grams, metres, bytes. */
  size: number;
}

const SIZES: Record<string, Record<string, number>> = {
  time: {
    'μs, microseconds?': 1e-6,
    'ms, msecs?, milliseconds?': 0.001,
    's, secs?, seconds?': 1,
    'm, mins?, minutes?': 60,
    'h, hrs?, hours?': 3600,
    'd, days?, nights?': 86_400,
    'w, wks?, weeks?': 604_800,
  },
  months: { 'months?': 1, 'yrs?, years?': 12 },
  weight: {
    mg: 0.001,
    'g, grams?': 1,
    'kg, kilos?, kilograms?': 1000,
    'oz, ounces?': 28.349_523,
    'lbs?, pounds?': 453.592_37,
  },
  length: {
    'mm, millimet(?:er|re)s?': 0.001,
    'cm, centimet(?:er|re)s?': 0.01,
    'm, met(?:er|re)s?': 1,
    'km, kilomet(?:er|re)s?': 1000,
    'inch, inches': 0.0254,
    'ft, feet': 0.3048,
    'mi, miles?': 1609.344,
  },
  data: {
    'bytes?': 1,
    'ki?b, kilobytes?': 1e3,
    'mi?b, megabytes?': 1e6,
    'g, gi?b, gigabytes?': 1e9,
    'ti?b, terabytes?': 1e12,
  },
  power: { 'w, watts?': 1, 'kw, kilowatts?': 1000 },
  energy: { wh: 1, kwh: 1e3, mwh: 1e6 },
  share: { '%, percent, per cent, percentage': 1 },
  money: { 'cents?': 0.01, '[$€£], dollars?, usd, euros?, eur': 1 },
};
const UNITS = Object.entries(SIZES).flatMap(([measure, sizes]) =>
  Object.entries(sizes).map(([names, size]) => ({ measure, size, name: new RegExp(`^${anyOf(names)}$`) })),
);

/** All that a word may be: "m" is a minute or a metre. */
export function unitsNamed(word: string): Unit[] {
  return UNITS.filter(({ name }) => name.test(word.toLowerCase()));
}

/** The unit that is written right after a number, and where it ends. */
export function unitAfter(text: string, at: number): { units: Unit[]; end: number } {
  const [whole = '', word = ''] = /^(?!M\b)[ -]?(%|per cent\b|\p{L}+)/u.exec(text.slice(at, at + 16)) ?? [];
  const units = unitsNamed(word);
  return { units, end: units.length > 0 ? at + whole.length : at };
}

/** The units that a question wants its answer in: "in ms", "how many hours", "what percentage". */
export function unitsAskedFor(ask: string): Unit[] {
  const words = [...ask.matchAll(/\b(?=(?:in|many|of|what|which|the|an?) (?:whole |us )?(\p{L}{2,}))/gu)];
  const isUnitWord = (word: string): boolean => !/^(second|night|day|week|month|year|hour|minute)$/.test(word);
  return words.flatMap(([, word = '']) => (isUnitWord(word) ? unitsNamed(word) : []));
}
