import type { Context } from './context.ts';
import type { Mention, Sought } from './prose.ts';
import { otherSubjectsOf, type Question, relevanceOf } from './question.ts';
import { contrastOf, otherPurposeOf, otherVerbOf, riderOf } from './riders.ts';
import { type Role, roleOf } from './roles.ts';
import * as stance from './stance.ts';

/** A mention, with all that the words around it say for it and against it. */
export interface Candidate extends Mention, Context {
  /** Why the answer itself sets it aside. */
  dismissal: string | undefined;
  /** How much of the question its own words speak, and how many other things they speak of. */
  relevance: number;
  otherSubjects: number;
  role: Role;
}

/** The value that is ahead, in an answer whose `outline` has "§" for each value. */
export interface Choice {
  winner: Candidate;
  /** Every mention of that value, and those of other values. */
  mentions: Candidate[];
  rivals: Candidate[];
  text: string;
  outline: string;
  question: Question;
  /** Whether it stands alone, or is called the answer. */
  isDeclared: boolean;
  isSingledOut: boolean;
  /** Whether any word could be a value of this kind. */
  isFormless: boolean;
}

export function weighAll(
  mentions: (Mention & Context)[],
  text: string,
  sought: Sought,
  question: Question,
): Candidate[] {
  return dismissedTogether(
    mentions.map((mention, at) => weigh(mention, borrowedWords(mentions, at, question), sought, question)),
    text,
  );
}

export function isOneValue(pool: Candidate[]): boolean {
  return pool.every(({ isRight, value }) => (isRight ? pool[0]?.isRight : value === pool[0]?.value));
}

function weigh(mention: Mention & Context, borrowed: string, { isAmount }: Sought, question: Question): Candidate {
  const rider = (isAmount ? riderOf(mention, question) : undefined) ?? contrastOf(mention, question);
  const bound = stance.isBound(mention, question, mention.isText ?? false)
    ? 'is only a bound, or one end of a range'
    : undefined;
  const isSetAside = stance.isDenied(mention, question) || stance.isPassedOver(mention, question);
  const purpose = (isAmount ? otherPurposeOf(mention, question) : undefined) ?? otherVerbOf(mention, question);
  return {
    ...mention,
    doubt: mention.doubt ?? (purpose && `may be about something else ("${purpose}")`),
    flaw: mention.flaw ?? bound ?? (rider && `is about something else ("${rider}")`),
    dismissal: mention.foreign ?? (isSetAside ? 'names the value only to set it aside' : undefined),
    otherSubjects: otherSubjectsOf(`${mention.lead} ${mention.tail}`, question).length,
    role: roleOf(mention, question),
    relevance: relevanceOf(`${mention.own} ${borrowed}`, question),
  };
}

/** In "17 are unread, of which 12 came today", the 12 are unread too: a clause with no subject borrows the last one's. */
function borrowedWords(all: Context[], at: number, question: Question): string {
  const [previous, one, next] = [all[at - 1], all[at], all[at + 1]];
  if (!one) return '';
  // So does a part, in "1 of the 6 chargers is near".
  if (next && /^ (?:out )?of (?:the |your |its )?§/.test(one.sentenceAfter)) return next.own;
  const lacksSubject =
    /^(?:(?:and|but|of which|which|it|is|was|then|actually) )*(?:\w+ ){0,2}(?:on |in |at |by )?$/.test(
      one.lead.replaceAll(',', '').trimStart(),
    );
  const speaksOfMore =
    relevanceOf(`${previous?.own} ${one.own}`, question) > relevanceOf(previous?.own ?? '', question);
  return previous && one.sentenceBefore.includes('§') && lacksSubject && speaksOfMore ? previous.own : '';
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
