import { createHash, timingSafeEqual } from 'node:crypto';

/** Compares hashes, so that the time taken tells nothing of the secret, not even its length. */
export function isSameSecret(given: string, wanted: string): boolean {
  const hash = (text: string): Buffer => createHash('sha256').update(text).digest();
  return timingSafeEqual(hash(given), hash(wanted));
}
