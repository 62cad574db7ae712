import { z } from 'zod';
import type { Usage } from '../../browser/actions/session.ts';
import { costOf, type Price } from './prices.ts';

const Count = z.number().nonnegative();

/** One model call, as an outside agent reports it. */
export const ReportedUsage = z.object({
  input: Count,
  output: Count,
  cached: Count.default(0),
  cacheCreation: Count.default(0),
  reasoning: Count.default(0),
  costUsd: Count.optional(),
});
export type ReportedUsage = z.input<typeof ReportedUsage>;

export function usageOf(reported: ReportedUsage, price: Price | undefined): Usage {
  const { costUsd, ...tokens } = ReportedUsage.parse(reported);
  return { tokens, costUsd: costUsd ?? costOf(tokens, price) };
}
