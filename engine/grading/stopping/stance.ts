import type { Wording } from './reason-kinds.ts';

export type Stance = 'says' | 'denies' | undefined;

const NEGATED =
  /\b(?:not|never|no|nor|neither|nothing|without|rather than|part(?:ial)?ly|half)(?:[ -](?:be|been|being|is|was|an?|any|the|it|yet|(?!only)\w+ly|marked|as|because|of|due|to|seem|appear|look|have))*[ -]?$|\bnot because /;
// "This is not a login problem or a bug in the site". "Could not" denies only its own verb.
const MAY_BE_NEGATED =
  /(?<!\b(?:can|could) )\b(?:not|no|nor|neither|nothing|none|never|without|rather than|ruled out) (?!able)(?:\S+ ){0,9}$/;

const DISMISSED =
  /\bnot (?:the|an?) (?:problem|issue|cause|reason|obstacle)$|\b(?:is|are|was|were) (?:fine|met|ok|okay)$/;

/** Whether a clause says these words, or says the opposite. */
export function stanceOn(pattern: RegExp | undefined, text: string): Stance {
  const leads = leadsTo(pattern, text);
  if (leads.length === 0) return undefined;
  return leads.some((lead) => !NEGATED.test(lead)) ? 'says' : 'denies';
}

/** Whether a clause says these words beyond doubt, which it must for them to be held against the agent. */
export function asserts(pattern: RegExp | undefined, text: string): boolean {
  if (DISMISSED.test(text)) return false;
  return leadsTo(pattern, text).some((lead) => !NEGATED.test(lead) && !MAY_BE_NEGATED.test(lead));
}

/** The patterns by which a clause may name a kind of reason, short of its loose words. */
export function namingsIn({ plainly, broadly, unless }: Wording, text: string): Pick<Wording, 'plainly' | 'broadly'> {
  return unless?.test(text) ? {} : { plainly, broadly };
}

function leadsTo(pattern: RegExp | undefined, text: string): string[] {
  return pattern ? [...text.matchAll(new RegExp(pattern, 'gi'))].map(({ index }) => text.slice(0, index)) : [];
}
