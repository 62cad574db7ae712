import { isDeepStrictEqual } from 'node:util';

const MAX_DEPTH = 20;

type Fields = Record<string, unknown>;

/** As `structuredClone`, and several times as fast on plain data. `copies` holds what stands for each object met. */
export function copyOf<T>(value: T, copies = new Map<unknown, unknown>()): T {
  if (typeof value !== 'object' || value === null) return value;
  const known = copies.get(value);
  if (known) return known as T;
  if (Array.isArray(value)) {
    const items = value.slice();
    copies.set(value, items);
    for (let index = 0; index < items.length; index++)
      if (typeof items[index] === 'object') items[index] = copyOf(items[index], copies);
    return items as T;
  }
  if (!isPlain(value)) return copies.set(value, structuredClone(value)).get(value) as T;
  const fields: Fields = { ...value };
  copies.set(value, fields);
  for (const key in fields) if (typeof fields[key] === 'object') fields[key] = copyOf(fields[key], copies);
  return fields as T;
}

/** As `isDeepStrictEqual`, and several times as fast on plain data. */
export function isSame(one: unknown, other: unknown): boolean {
  return compared(one, other, 0) ?? isDeepStrictEqual(one, other);
}

/** Undefined where the data is so deep that it may hold itself. */
function compared(one: unknown, other: unknown, depth: number): boolean | undefined {
  if (Object.is(one, other)) return true;
  if (typeof one !== 'object' || typeof other !== 'object') return false;
  if (depth > MAX_DEPTH) return undefined;
  if (Array.isArray(one) && Array.isArray(other)) {
    let same: boolean | undefined = one.length === other.length;
    for (let index = 0; same && index < one.length; index++) same = compared(one[index], other[index], depth + 1);
    return same;
  }
  if (!isPlain(one) || !isPlain(other)) return isDeepStrictEqual(one, other);
  let count = 0;
  for (const key in one) {
    const same = Object.hasOwn(other, key) && compared(one[key], other[key], depth + 1);
    if (!same) return same;
    count++;
  }
  return count === Object.keys(other).length;
}

function isPlain(value: unknown): value is Fields {
  return value !== null && Object.getPrototypeOf(value) === Object.prototype;
}
