import { z } from 'zod';
import type { Mark } from '../../reporters/board/marks.ts';
import type { Submit } from '../../store/replay-schema.ts';
import type { AgentKind, Row, Step } from '../../store/schema.ts';

const Words = z.string().trim().max(5000);

export const RunRequest = z
  .object({
    project: z.string(),
    scenarios: z.array(z.string()).max(10_000).default([]),
    /** In place of scenarios. Without criteria, the trial stays ungraded. */
    own: z.object({ site: z.string(), goal: Words.min(1, 'Type a goal.'), criteria: Words }).optional(),
    seed: z.int().min(0, 'The seed is a whole number from 0 up.').max(1e9).default(0),
    repeats: z.int().min(1, 'Repeats go from 1 to 100.').max(100, 'Repeats go from 1 to 100.').default(1),
    maxSteps: z.int().min(1, 'Steps start at 1.').max(1e6).optional(),
    timeLimit: z
      .number()
      .positive('Seconds are above 0.')
      .max(86_400, 'The longest limit is 86,400 seconds.')
      .optional(),
    costCap: z.number().min(0.0001, 'The cost cap is above 0.').max(1e6).optional(),
    review: z.enum(['approve', 'decline', 'person']).optional(),
  })
  .refine(({ scenarios, own }) => own || scenarios.length > 0, 'Pick a scenario.');
export type RunRequest = z.infer<typeof RunRequest>;

export interface Choices {
  projects: { name: string; kind: AgentKind; model?: string }[];
  scenarios: { scenario: string; title: string; tags: string[] }[];
  sites: { id: string; name: string }[];
}

export interface LiveTrial {
  key: string;
  scenario: string;
  seed: number;
  goal: string;
  /** `picture` is an address of the console's. */
  steps: (Step & { picture?: string })[];
  review?: Submit;
  row?: Pick<Row, 'verdict' | 'reason' | 'checks' | 'error' | 'judge'> & { marks: Mark[] };
}

export interface LiveRun {
  runId: string;
  project: string;
  status: 'running' | 'stopping' | 'ended';
  hasReport: boolean;
  /** The latest, oldest first. */
  trials: LiveTrial[];
  /** The end of what Playwright printed. */
  output: string;
}

export interface PastRun {
  runId: string;
  startedAt: string;
  /** Each project's passes, and what the run lacks. */
  summary: string;
  hasReport: boolean;
}
