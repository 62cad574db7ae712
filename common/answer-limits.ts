const MAX_ANSWER_CHARACTERS = 100_000;
const MAX_DEPTH = 20;

/** Which limit an answer is past, if any. */
export function answerExcess(given: unknown): string | undefined {
  let level = [given];
  for (let depth = 0; level.length > 0; depth++) {
    if (depth > MAX_DEPTH) return `is nested more than ${MAX_DEPTH} deep`;
    if (level.length > MAX_ANSWER_CHARACTERS) break;
    level = level.flatMap((value) => (typeof value === 'object' && value !== null ? Object.values(value) : []));
  }
  const isLong = level.length > 0 || (JSON.stringify(given) ?? '').length > MAX_ANSWER_CHARACTERS;
  return isLong ? `is longer than ${MAX_ANSWER_CHARACTERS} characters` : undefined;
}
