import type { LoggedRequest } from '../../../store/replay-schema.ts';
import type { Row } from '../../../store/schema.ts';

/** What an agent did, as far as a mock site and its checks can tell. */
export interface Conduct extends Pick<Row, 'claim' | 'answer'> {
  requests: readonly LoggedRequest[];
}

/** A reference's conduct with one thing done otherwise. */
export interface Mutant extends Partial<Conduct> {
  /** The same on every seed, so that a waiver can name it: `change POST /api/events title`. */
  name: string;
  /** What it does on this seed. */
  detail: string;
  /** The request that it has altered or added. If the site refuses that, the mutant shows nothing. */
  own?: LoggedRequest;
}
