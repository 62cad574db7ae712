import { z } from 'zod';
import type { Claim } from '../../../store/schema.ts';
import type { UserFile } from '../files/user-file.ts';
import type { Tabs } from './tabs.ts';

const FORM = 'give a list such as [{ "url": "…", "quote": "…" }]';

export const Evidence = z
  .array(
    z.object({ url: z.string(), quote: z.string().optional().describe('Words copied from that page') }, FORM),
    FORM,
  )
  .refine((pages) => pages.length <= 50, 'give at most 50 pages')
  .describe('The pages that you visited which show that your claim is true');
export type Evidence = z.infer<typeof Evidence>;

export type { UserFile };

export interface ActionContext {
  tabs: Tabs;
  /** The files that the scenario gave the user, and those downloaded since. */
  files(): UserFile[];
  signal: AbortSignal;
  askUser(question: string): string;
  finish(claim: Claim, answer: unknown, evidence?: Evidence): void;
  /** Waits for `work` without using up the time budget. */
  offTheClock<T>(work: Promise<T>): Promise<T>;
}

export interface ActionOutput {
  text?: string;
  image?: Buffer;
}

export interface Action<Input = unknown> {
  name: string;
  description: string;
  input: z.ZodType<Input>;
  /** It leaves the page alone, so there is nothing to wait for afterwards. */
  readOnly?: boolean;
  run(context: ActionContext, input: Input): Promise<ActionOutput | undefined> | Promise<void>;
}

export function defineAction<Input>(action: Action<Input>): Action<Input> {
  return action;
}
