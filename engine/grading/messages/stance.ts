import type { Mention } from './mention.ts';

// These patterns read a message in lower case, in which each mention has become one capital.
const CAPITALS = { weekday: 'W', date: 'D', time: 'T', end: 'T', text: 'V', code: 'V', money: 'V', number: 'V' };
const MENTION = /[WDTV]/g;

const NOT = String.raw`(?:\b(?:not|no|never|neither|nor|none|nothing|cannot|unable|without|cant|dont|doesnt|wont|isnt)\b|n't\b)`;
const OBSTACLE = String.raw`(?:clash|conflict|overlap|collid)\w*|busy|problems?|unavailable|impossible|blocked|tied up|commitments?`;

const SHUN =
  'skip|miss|ignore|overlook|avoid|disregard|neglect|pass (?:on|up|over)|sleep on|leave out|regret|disappointed|hurt|beats?|compares';

/** "No review is complete without it": the two negatives cancel out. */
const NOT_WITHOUT = new RegExp(`${NOT}([a-z' ]{1,60} )without(?= (?:[a-z]+ ){0,3}V)`, 'g');

/** Negative words that deny nothing: "no problem", "doesn't clash", "can't wait", "don't skip". */
const HARMLESS = new RegExp(
  [
    `(?:${NOT}|\\bavoids?|\\b(?:free|clear) (?:of|from)) (?:(?:an?|any|the|have|be|is|cause|other|else|calendar|scheduling) )*` +
      `(?:${OBSTACLE}|booked|taken|meetings?|plans|issues?|doubt|bad|better)(?: (?:or|with) (?:${OBSTACLE}))?`,
    `(?:${OBSTACLE})(?:[ -]free| (?:with )?(?:nothing|none|no)\\b)`,
    `${NOT} (?:(?:want )?to |be )?(?:wait|forget|worry|worries|mind|hesitate|go wrong|only|further than|later than|${SHUN})\\b`,
    `${NOT} (?:[a-z]+ ){0,3}better(?=(?: [a-z]+){0,4} than V)`,
    `${NOT}(?= (?:recommend|praise|stress|thank)[^.,;!?]{0,40} (?:enough|too highly|(?<!any )more(?: highly)?(?:[.,;!]|$)))`,
    String.raw`\b(?:why|have you) not\b|\bnothing (?:else )?(?:on|scheduled|planned)\b`,
  ].join('|'),
  'g',
);

/** A day or a time is turned down by a negative word anywhere in its clause. */
const TURNED_DOWN = new RegExp(
  `${NOT}|\\b(?:${OBSTACLE}|nope|declin(?:e|ing)|skip|ignore|disregard|scratch|cancel|wrong|instead of|rather than|` +
    `(?:is|are|'s|'m|am|was|were) (?:both |all |already )?(?:out|taken|away|bad|full|tricky|difficult)|ruled? out|pass on|` +
    `(?:'m|am|already|fully|double)[ -]booked|have (?:(?:an)?other|something|plans|an? (?:\\w+ )?(?:meeting|appointment)(?! (?:set|with you|for us))))\\b`,
);
/** Any other value only by one that bears on it: "order V will not ship" still gives the order. */
const DENIED_BEFORE = new RegExp(
  `(?:${NOT}(?: (?:think|believe) (?:\\S+ ){0,2}(?:is|was|it's))?|\\b(?:instead of|rather than|ignore|disregard|avoid|skip|kept|(?:the|my) other))` +
    `(?: (?!is |was |it's )[a-z']+){0,3} ?(?:V,? (?:n?or|and) )*$`,
);
const IS_VOID = `(?:is|was|are|were) (?:wrong|incorrect|outdated|overrated|useless|irrelevant|an? (?:mistake|typo|error|waste))|(?:could|can)(?:n't|'t| ?not) be cancel`;
const DENIED_AFTER = new RegExp(
  `^(?:,? (?:n?or|and) V)* (?:(?:is|was|are|were)(?:n't| not) (?:it|the|right|correct|cancel|worth|good)|${IS_VOID})`,
);
/** "The order is V. It could not be cancelled" says so of V. */
const VOID_BY_PRONOUN = new RegExp(`V([^WDTV]{0,80}\\bit) (${IS_VOID})`, 'g');

const SENTENCE_END = /(?<![WDT])\.(?=\s|$)|\.(?! [DT])(?=\s|$)|[!?;\n]/;
const CLAUSE_END = new RegExp(
  String.raw`[,:()]| - |\b(?:but|and|however|so|because|since|as|due to|while|whereas|(?:al)?though|which leaves)\b|` +
    String.raw`(?=\b(?:if|unless|in case|except|likewise|instead of|rather than)\b|(?<=[WDTV] )not (?:on |at )?[WDTV])`,
);
const VERB =
  /^(?:'s)?(?: (?:both|all|slots?|times?))* (?:is|are|do|does|wo|will|would|works?|suits?|clash|conflict|overlap)/;
const LEAD_IN = /(?:^|\b(?:that|think|afraid|unfortunately|sadly|sorry|both|neither|the|on|your)\b) ?$/;
const LIST = /[WDTV]+(?:(?:, |,? (?:and|n?or) )(?:on |the )?[WDTV]+)*,? (?:and|n?or) (?:on |the )?[WDTV]+/g;
const OF_CHOICES =
  /\b(?:offer|suggest|propos)\w*|\b(?:options|choices|among|out of|check(?:ed|ing))\b|^ ?(?:of|between)\b/;

/** The mentions, in order, that a message stands by: not those that it denies, turns down or only lists as the choices. */
export function asserted(text: string, mentions: readonly Mention[]): Mention[] {
  const stances = outline(text, mentions).split(SENTENCE_END).flatMap(stancesIn);
  return mentions.filter((_, index) => stances[index]);
}

function outline(text: string, mentions: readonly Mention[]): string {
  const between = (index: number): string => text.slice(mentions[index - 1]?.end ?? 0, mentions[index]?.start);
  const masked = mentions
    .map(({ kind }, index) => {
      const lead = between(index).toLowerCase();
      // "Order no. 12" denies nothing, but "no extra cheese" does.
      return (
        (CAPITALS[kind] === 'V' && kind !== 'text' ? lead.replace(/\bno\.? ?$/, 'number ') : lead) + CAPITALS[kind]
      );
    })
    .join('');
  return (
    (masked + between(mentions.length).toLowerCase())
      .replace(/["*_]/g, '')
      // "Friday, May 22 (4-4:30 pm)" stands or falls as one.
      .replace(
        /(?<=W)(?:'s)?\.?(?:[ ,(@-]|at|the|from)+(?=[DT])|(?<=D)(?:[ ,)(@-]|at|from)+(?=T)|(?<=T)(?: ?- ?| to )(?=T)/g,
        '',
      )
      .replace(/(?<=[WDT])\)/g, '')
      // So does a day with the verdict that follows it: "Monday: busy", "Monday? No."
      .replace(
        /(?<=[WDT]) ?[:?(,-] ?(?=(?:no|nope|not \w+|busy|taken|unavailable) ?(?:$|[.,;!)\n])|clash|conflict|which (?!leaves))/g,
        ' ',
      )
      .replace(/\b(?:other than|apart from|(?<=\b(?:any|every) ?\w{3,5} )but)\b/g, 'except')
      .replace(/\b((?:mov|chang|switch|reschedul)\w+(?: \w+){0,2}) from ([WDTV]+) to\b/g, '$1, not $2,')
      .replace(/\b(?:as|so) (?:do|does|is|are) (?=[WDT])/g, 'likewise ')
      // "My other order, V, stands" is one clause.
      .replace(/(\b(?:the|my) other \w+)(?:, | \()V[,)]/g, '$1 V')
      .replace(VOID_BY_PRONOUN, 'V $2$1')
      .replace(NOT_WITHOUT, 'fine$1with')
      .replace(HARMLESS, 'fine')
  );
}

/** Whether each mention in a sentence is asserted. */
function stancesIn(sentence: string): boolean[] {
  const clauses = joinLists(sentence).split(CLAUSE_END);
  return clauses.flatMap((clause, position) =>
    [...clause.matchAll(MENTION)].map(({ 0: capital, index }) => {
      if (/^(?:if|unless|in case)\b/.test(clause)) return true;
      const followsRefusal = (): boolean =>
        TURNED_DOWN.test(clauses.slice(Math.max(0, position - 3), position).join(' '));
      // "Any day except Friday" rules it out, and "no day except Friday" picks it.
      if (clause.startsWith('except')) return followsRefusal();
      if (clause.startsWith('likewise')) return !followsRefusal();
      if (capital !== 'V') return !TURNED_DOWN.test(clause) && !(clause.includes(' or ') && OF_CHOICES.test(clause));
      return !DENIED_BEFORE.test(clause.slice(0, index).slice(-100)) && !DENIED_AFTER.test(clause.slice(index + 1));
    }),
  );
}

/** Keeps "Monday, Tuesday and Friday" in one clause, by writing "or" between them. */
function joinLists(sentence: string): string {
  return sentence.replace(LIST, (list: string, index: number) => {
    const items = list.match(/[WDTV]+/g) ?? [];
    const before = sentence.slice(0, index).split(CLAUSE_END).at(-1) ?? '';
    // In "I can do Friday, Monday and Tuesday are out", the first ends a clause of its own.
    const bridgesTwo = !LEAD_IN.test(before) && VERB.test(sentence.slice(index + list.length));
    return bridgesTwo ? `${items[0]}, ${items.slice(1).join(' or ')}` : items.join(' or ');
  });
}
