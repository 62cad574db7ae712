/** Where a part of a message lies in it. */
export interface Span {
  start: number;
  end: number;
}

export type Value =
  | { kind: 'text' }
  | { kind: 'code'; characters: string; shape: string }
  /** `role` is what the words around it call it: "the total is $90", "a fee of $9". `rider` is such as "per night". */
  | { kind: 'money'; written: string; role?: 'whole' | 'part'; rider?: string }
  | { kind: 'number'; value: number; nextWords: string; isParty: boolean }
  | { kind: 'date'; year?: number; month?: number; day: number }
  | { kind: 'weekday'; weekday: number }
  /** "At 4" has two readings, in minutes from midnight. "Friday morning" has many, and is rough. */
  | { kind: 'time' | 'end'; readings: number[]; isRough?: true };

/** A value that a message names. */
export type Mention = Span & Value;

export function spanOf({ 0: whole, index }: RegExpExecArray): Span {
  return { start: index, end: index + whole.length };
}

/** Adds those that overlap none of `taken`, so that the 22 of "May 22" is not a number as well. */
export function withFree(taken: readonly Mention[], found: readonly Mention[]): Mention[] {
  const isFree = ({ start, end }: Span): boolean => taken.every((one) => one.end <= start || end <= one.start);
  return [...taken, ...found.filter(isFree)].sort((a, b) => a.start - b.start);
}
