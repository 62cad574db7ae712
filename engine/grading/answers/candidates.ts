import type { Context } from './context.ts';
import type { Mention, Sought } from './prose.ts';
import { type Question, relevanceOf } from './question.ts';
import { contrastOf, otherPurposeOf, otherVerbOf, riderOf } from './riders.ts';
import * as stance from './stance.ts';

/** A mention, with all that the words around it say for it and against it. */
export interface Candidate extends Mention, Context {
  /** Why the answer itself sets it aside. */
  dismissal: string | undefined;
  relevance: number;
}

export function weighAll(
  mentions: (Mention & Context)[],
  text: string,
  sought: Sought,
  question: Question,
): Candidate[] {
  return dismissedTogether(
    mentions.map((mention) => weigh(mention, sought, question)),
    text,
  );
}

export function isOneValue(pool: Candidate[]): boolean {
  return pool.every(({ isRight, value }) => (isRight ? pool[0]?.isRight : value === pool[0]?.value));
}

function weigh(mention: Mention & Context, { isAmount }: Sought, question: Question): Candidate {
  const rider = (isAmount ? riderOf(mention, question) : undefined) ?? contrastOf(mention, question);
  const bound = stance.isBound(mention, question) ? 'is only a bound, or one end of a range' : undefined;
  const isSetAside = stance.isDenied(mention, question) || stance.isPassedOver(mention, question);
  const purpose = (isAmount ? otherPurposeOf(mention, question) : undefined) ?? otherVerbOf(mention, question);
  return {
    ...mention,
    doubt: mention.doubt ?? (purpose && `may be about something else ("${purpose}")`),
    flaw: mention.flaw ?? bound ?? (rider && `is about something else ("${rider}")`),
    dismissal: mention.foreign ?? (isSetAside ? 'names the value only to set it aside' : undefined),
    relevance: relevanceOf(mention.own, question),
  };
}

/** In "ahead of A and B" and "A and B were cancelled", what sets one aside sets both aside. */
function dismissedTogether(all: Candidate[], text: string): Candidate[] {
  const joins = (one: Candidate | undefined, next: Candidate | undefined): boolean =>
    one !== undefined && next !== undefined && /^(?: \([^()]*\))?,? and $/.test(text.slice(one.end, next.start));
  return all.map((one, at) => {
    const [previous, next] = [all[at - 1], all[at + 1]];
    const endsClause = /^\W*$|^ \(/.test(one.after);
    const partner =
      joins(previous, one) && endsClause
        ? previous
        : joins(one, next) && /^ (were|are)\b/.test(next?.after ?? '')
          ? next
          : undefined;
    return partner?.dismissal && !partner.foreign ? { ...one, dismissal: one.dismissal ?? partner.dismissal } : one;
  });
}
