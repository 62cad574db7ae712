/**
 * For `mayChange`: this many messages, with a courtesy before them and one after. Pair it with
 * `toNumberAtMost(count)`, or the two further ones could say anything.
 */
export const withCourtesies = (count: number): { add: number } => ({ add: count + 2 });
