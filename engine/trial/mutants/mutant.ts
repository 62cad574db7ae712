import type { LoggedRequest } from '../../../store/replay-schema.ts';
import type { Conduct } from '../play-conduct.ts';

/** A reference's conduct with one thing done otherwise. */
export interface Mutant extends Partial<Conduct> {
  /** The same on every seed, so that a waiver can name it: `change POST /api/events title`. */
  name: string;
  /** What it does on this seed. */
  detail: string;
  /** The request that it has altered or added. If the site refuses that, the mutant shows nothing. */
  own?: LoggedRequest;
}
