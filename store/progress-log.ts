import { appendFileSync } from 'node:fs';
import type { Submit } from './replay-schema.ts';
import type { Step, TrialId } from './schema.ts';

/** A program that watches a run names a file here, and each worker appends a JSON line to it as things happen. */
export const FEED_VARIABLE = 'SKIDPAD_INTERNAL_FEED';

export type News =
  | { type: 'start'; goal: string }
  /** `picture` is the path of the step's screenshot, if one was taken. */
  | { type: 'step'; number: number; step: Step; picture?: string }
  | { type: 'review'; url: string; submit: Submit };

export type FeedLine = News & { trial: TrialId };

export function announce(trial: TrialId, news: News): void {
  const file = process.env[FEED_VARIABLE];
  if (file) appendFileSync(file, `${JSON.stringify({ trial, ...news })}\n`);
}
