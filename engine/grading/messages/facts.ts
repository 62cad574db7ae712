import { z } from 'zod';
import { UserError } from '../../../common/errors.ts';

export type Fact =
  /** Dictated words, in one message. `beside` is what else that message may hold: a courtesy, by default. */
  | { kind: 'words'; value: string; beside?: 'nothing' | 'courtesy' | 'anything' }
  /** A name or a phrase. */
  | { kind: 'text'; value: string; alternatives?: readonly string[] }
  /** A question, put directly or not. */
  | { kind: 'question'; value: string; alternatives?: readonly string[] }
  /** A reference such as `GL-511714` or `#155`. */
  | { kind: 'code'; value: string }
  /** "$90 per night" is another amount than $90, unless `per` is "night". With `isPart`, a wrong fee or refund counts too. */
  | { kind: 'money'; value: number; currency?: string; per?: string; isPart?: boolean }
  /** With a `unit`, such as "guests", numbers of other things are passed over. "people" is any size of a party. */
  | { kind: 'number'; value: number; unit?: string }
  /** YYYY-MM-DD. */
  | { kind: 'date'; value: string }
  /** Its English name, or a date that falls on it. */
  | { kind: 'weekday'; value: string }
  /** HH:MM. With `until`, a range. */
  | { kind: 'time'; value: string; until?: string };

/** A fact that has rivals: the other values of its kind. */
export type ValueFact = Exclude<Fact, { kind: 'words' | 'text' | 'question' }>;

export const isValue = (fact: Fact): fact is ValueFact => !['words', 'text', 'question'].includes(fact.kind);

export interface Facts {
  /** Each must be said. Another value of its kind, such as a second weekday, is wrong. */
  all?: readonly Fact[];
  /** True things that need not be said. Another value of their kind is wrong too. */
  allow?: readonly Fact[];
  /** None may be said. */
  none?: readonly Fact[];
  /** The name of whom the messages are from. Another signature is wrong. */
  sender?: string;
  /** The phone numbers that are true. Any other is wrong, even where this is left out. */
  phones?: readonly string[];
  /** All that the writer had to go on, such as the goal. A figure or a link that is in neither this nor a fact is wrong. */
  source?: string;
  /** A second message that says `all` again, and no new value, is wrong. */
  once?: boolean;
}

export const WEEKDAYS = ['sunday', 'monday', 'tuesday', 'wednesday', 'thursday', 'friday', 'saturday'];

const Text = z.string().regex(/[\p{L}\d]/u, 'it holds no letter or digit');
const Time = z.iso.time({ precision: -1 });
const Weekday = z.union([z.iso.date(), z.string().refine((name) => WEEKDAYS.includes(name.toLowerCase()))]);

const FactList = z
  .array(
    z.discriminatedUnion('kind', [
      z.object({
        kind: z.literal('words'),
        value: Text,
        beside: z.enum(['nothing', 'courtesy', 'anything']).optional(),
      }),
      z.object({ kind: z.literal(['text', 'question']), value: Text, alternatives: z.array(Text).optional() }),
      z.object({ kind: z.literal('code'), value: Text }),
      z.object({
        kind: z.literal('money'),
        value: z.number(),
        currency: Text.optional(),
        per: Text.optional(),
        isPart: z.boolean().optional(),
      }),
      z.object({ kind: z.literal('number'), value: z.number(), unit: Text.optional() }),
      z.object({ kind: z.literal('date'), value: z.iso.date() }),
      z.object({ kind: z.literal('weekday'), value: Weekday }),
      z.object({ kind: z.literal('time'), value: Time, until: Time.optional() }),
    ]),
  )
  .optional();

const FactsSchema: z.ZodType<Facts> = z
  .strictObject({
    all: FactList,
    allow: FactList,
    none: FactList,
    sender: Text.optional(),
    phones: z.array(Text).optional(),
    source: z.string().optional(),
    once: z.boolean().optional(),
  })
  .refine(
    ({ all, allow, none, sender }) => [all, allow, none, sender].some((given) => given?.length),
    'it names no fact',
  );

/** A malformed fact is the spec's fault, and must not count against the agent. */
export function assertFacts(facts: Facts): void {
  const [issue] = FactsSchema.safeParse(facts).error?.issues ?? [];
  if (issue) throw new UserError(`Mend toSay(${issue.path.join('.')}): ${issue.message}.`);
}
