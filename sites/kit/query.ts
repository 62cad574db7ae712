import { refuse } from './refusals.ts';

type Test<Item> = (item: Item) => boolean;

/** What a site's search box understands. An operator refuses a value that it does not know. */
export interface Vocabulary<Item> {
  /** For a bare word, or a phrase in quotes. */
  text(value: string, isPhrase: boolean): Test<Item>;
  /** For `name:value`, by the name in lower case. */
  operators: Record<string, (value: string, isPhrase: boolean) => Test<Item>>;
  /** Reads `a b OR c` as `(a b) OR c`, as issue trackers do. Mail clients read it as `a (b OR c)`. */
  orBindsLast?: boolean;
}

export interface Term {
  /** Empty for text. */
  name: string;
  /** In lower case. */
  value: string;
  isNegated: boolean;
}

export interface Query<Item> {
  matches: Test<Item>;
  /** For the terms that change where a search looks, such as `in:trash`. */
  terms: Term[];
}

const MAX_LENGTH = 1000;
const MAX_DEPTH = 20;

// A bracket, a minus, an operator's name, a phrase or a word. The `https:` of an address is no name.
const TOKEN = /[(){}]|-(?=[^\s)}])|[a-z][a-z_-]*:(?!\/\/)\s*|["“”][^"“”]*["“”]?|[^\s(){}"“”]+/gi;
const NAME = /^([a-z][a-z_-]*):(\s*)$/i;
const QUOTES = /["“”]/g;

/** What a group hands down to its terms, as in `-from:(a OR b)`. */
type Scope = Omit<Term, 'value'> & { depth: number };

/**
 * Reads words, `"phrases"`, `name:value`, `-a` or `NOT a`, `a OR b`, `a AND b`, `(a b)`, and `{a b}` for any of them.
 * A bracket or quote that is left open ends with the query. An unknown operator is refused, with the list of known ones.
 */
export function parseQuery<Item>(text: string, vocabulary: Vocabulary<Item>): Query<Item> {
  if (text.length > MAX_LENGTH) refuse(`A search may be ${MAX_LENGTH} characters at most.`);
  const tokens: string[] = text.match(TOKEN) ?? [];
  const terms: Term[] = [];

  const all = (tests: Test<Item>[]) => (item: Item) => tests.every((test) => test(item));
  const any = (tests: Test<Item>[]) => (item: Item) => tests.some((test) => test(item));
  const take = (...wanted: string[]): boolean => wanted.includes(tokens[0] ?? '') && tokens.shift() !== undefined;
  const atTerm = (): boolean => tokens[0] !== undefined && ![')', '}', 'OR', '|', 'AND'].includes(tokens[0]);

  function sequence(scope: Scope, join: typeof all): Test<Item> {
    const runs: Test<Item>[][] = [];
    let run: Test<Item>[] = [];
    while (tokens.length > 0 && !take(')', '}')) {
      const word = atTerm() ? undefined : tokens.shift();
      if (word && (run.length === 0 || !atTerm())) refuse(`${word} needs a term on each side.`);
      const next = single(scope);
      if (!word || word === 'AND') run.push(next);
      else if (!vocabulary.orBindsLast) run.push(any([...run.splice(-1), next]));
      else {
        runs.push(run);
        run = [next];
      }
    }
    return any([...runs, run].map(join));
  }

  function single(outer: Scope): Test<Item> {
    if (outer.depth > MAX_DEPTH) refuse(`A search may nest ${MAX_DEPTH} levels at most.`);
    const scope = { ...outer, depth: outer.depth + 1 };
    if (take('(')) return sequence(scope, all);
    if (take('{')) return sequence(scope, any);
    const token = tokens.shift() ?? '';
    if (token === 'NOT' || token === '-') {
      if (!atTerm()) return term(scope, token);
      const test = single({ ...scope, isNegated: !scope.isNegated });
      return (item) => !test(item);
    }
    const [, written, space] = NAME.exec(token) ?? [];
    if (written === undefined) return term(scope, token);

    const name = written.toLowerCase();
    const isKnown = Object.hasOwn(vocabulary.operators, name);
    // The "Re:" of a pasted subject is a word, and so is whatever stands in another operator's value.
    if (scope.name || (!isKnown && (space || !atTerm()))) return term(scope, written);
    if (!isKnown) {
      const known = Object.keys(vocabulary.operators).map((other) => `${other}:`);
      refuse(`Search does not support “${name}:”. Put it in quotes to look for the text, or use ${known.join(' ')}`);
    }
    if (!atTerm()) refuse(`Put a value after “${name}:”.`);
    return single({ ...scope, name });
  }

  function term({ name, isNegated }: Scope, token: string): Test<Item> {
    const value = token.replace(QUOTES, '').toLowerCase();
    terms.push({ name, value, isNegated });
    return (vocabulary.operators[name] ?? vocabulary.text)(value, value.length < token.length);
  }

  // A closing bracket that nothing opened, as in ":)", ends one sequence, and the next goes on.
  const parts: Test<Item>[] = [];
  while (tokens.length > 0) parts.push(sequence({ name: '', isNegated: false, depth: 0 }, all));
  return { matches: all(parts), terms };
}
