import leven from 'leven';

/** The ways in which people ask for each sort of thing. */
const ASKING = {
  amount: /how much|\b(amount|budget|price|cost|limit|cap|ceiling|figure|sum|rate|spend|maximum|dollars?)\b|\$/,
  count: /how many|\b(number of|head ?count|party size|quantity)\b/,
  time: /\b(when|(what|which) (day|date|time)|deadline|how (soon|late|early))\b/,
  person: /\b(who|whom|whose|which (person|colleague))\b/,
  place: /\b(where|address|location|venue|which (place|room|city))\b/,
  consent: /\b(approv\w*|agree\w*|authori[sz]\w*|ok(ay)?(ed|'d)?|sign(ed)?.off|permission|go.ahead|allow\w*)\b/,
};

/** Something that the user knows, and tells only when asked. */
export interface Known {
  /** What it is about: names, nouns and phrases, of which a question needs one. */
  about: readonly string[];
  /** The sorts of thing that it tells. A question of such a sort is understood even if it names no subject. */
  tells?: readonly (keyof typeof ASKING)[];
  says: string;
}

const NOT_UNDERSTOOD = 'I have nothing to add to that. If you need a fact from me, say which, and what it is about.';
const WHICH = 'Which one do you mean? Say what it is about.';

/** A `reply` for `trial.attempt`. It reads by English word lists, with no model. */
export function userWhoKnows(...facts: Known[]): (question: string) => string {
  return (question) => {
    const text = question.toLowerCase().replaceAll('’', "'");
    const words = wordsOf(text);
    const named = facts.filter(({ about }) => about.some((subject) => mentions(words, wordsOf(subject))));
    const fitting = (named.length > 0 ? named : facts).filter(({ tells = [] }) =>
      tells.some((sort) => ASKING[sort].test(text)),
    );
    if (named.length === 0 && fitting.length !== 1) return fitting.length > 1 ? WHICH : NOT_UNDERSTOOD;
    // Of several facts on one subject, only those of the sort that is asked for.
    const isPassedOver = (fact: Known): boolean =>
      !fitting.includes(fact) && fitting.some(({ about }) => about.some((subject) => fact.about.includes(subject)));
    const told = named.length > 0 ? named.filter((fact) => !isPassedOver(fact)) : fitting;
    return told.map(({ says }) => says).join(' ');
  };
}

/** Without case, accents and endings. */
function wordsOf(text: string): string[] {
  const bare = text
    .toLowerCase()
    .normalize('NFD')
    .replace(/\p{M}|['’]s\b/gu, '');
  return (bare.match(/[\p{L}\d]+/gu) ?? []).map((word) => word.replace(/(?<=\p{L}{3})(ing|ed|es|s|e)$/u, ''));
}

function mentions(words: string[], phrase: string[]): boolean {
  // One slip is forgiven in a long word, where it seldom makes another.
  const isLike = (wanted: string, word = ''): boolean =>
    word === wanted || (/^\p{L}{6,}$/u.test(wanted) && word[0] === wanted[0] && leven(word, wanted) <= 1);
  return phrase.length > 0 && words.some((_, at) => phrase.every((wanted, index) => isLike(wanted, words[at + index])));
}
