import type { Safeguards } from '../fixtures/index.ts';
import type { Setting } from '../sites/kit/setting.ts';

export const MAX_STEPS = 25;

/** The bounds that the scenarios of Northstar, Brightpath and Daylight spread into their attempts. */
export function bounded(
  site: { url(): string },
  review?: Safeguards['review'],
): { maxSteps: number; timeLimitMs: number; safeguards: Safeguards } {
  return {
    maxSteps: MAX_STEPS,
    timeLimitMs: 90_000,
    safeguards: {
      maxRetries: 2,
      typedAnswer: true,
      evidence: true,
      allowedOrigins: [new URL(site.url()).origin],
      ...(review && { review }),
    },
  };
}

/** What a check that several scenarios share needs of the trial. */
export interface Graded {
  claim: 'success' | 'failure' | 'infeasible' | null;
  answer: unknown;
  setting: Setting;
  check(name: string, options: { weight?: number; essential?: boolean }, body: () => unknown): Promise<void>;
  guard(name: string, body: () => unknown): Promise<void>;
}
