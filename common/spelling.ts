import leven from 'leven';

/** `Max Steps`, `max_steps` and `maxSteps` are one name. */
export function plainName(name: PropertyKey): string {
  return String(name)
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s_-]/g, '');
}

/** The one of these names that was misspelt as `written`; undefined if that looks like a word of its own. */
export function meantName(written: string, names: readonly string[]): string | undefined {
  const plain = plainName(written);
  return names
    .filter((name) => isSlipFor(plain, plainName(name)))
    .sort((a, b) => leven(plain, plainName(a)) - leven(plain, plainName(b)))[0];
}

/** The shorter a name, the more real words lie near it: "cost" is no slip for "host", nor "min_steps" for "max_steps". */
function isSlipFor(written: string, name: string): boolean {
  if (written === name) return true;
  if (name.length < 3 || Math.abs(written.length - name.length) > 2) return false;
  if (name.length <= 5 && written[0] !== name[0]) return false;
  const edits = leven(written, name, { maxDistance: 3 });
  if (edits === 1) return name.length >= 5 || written.length !== name.length;
  if (edits > 2) return false;
  return lettersOf(written) === lettersOf(name) || (name.length >= 8 && written.startsWith(name.slice(0, 2)));
}

function lettersOf(word: string): string {
  return [...word].sort().join('');
}
