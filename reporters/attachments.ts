import { readFileSync } from 'node:fs';
import { stripVTControlCharacters } from 'node:util';
import type { TestCase, TestResult } from '@playwright/test/reporter';
import { TRIAL_FILE } from '../store/run-folder.ts';
import { RECORD_ATTACHMENT, type TrialId, TrialRecord } from '../store/schema.ts';
import { harnessErrorRow } from '../store/trial-id.ts';

/** The trial's record; for a worker that died or a browser that never started, that of an error. */
export function recordOf(id: TrialId, test: TestCase, result: TestResult): TrialRecord {
  const attachment = result.attachments.find(({ name }) => name === RECORD_ATTACHMENT);
  if (attachment) return TrialRecord.parse(JSON.parse(contentOf(attachment).toString()));
  const cause = stripVTControlCharacters(result.error?.message ?? 'This test does not use the trial fixture.');
  const row = harnessErrorRow(id, test, cause.slice(0, 2000));
  return { row, goal: '', steps: [], messages: [], observations: [], events: [], diff: [], blocked: [] };
}

/** The screenshots and logs that belong in the trial's folder, by file name. */
export function filesOf({ attachments }: TestResult): Record<string, Buffer> {
  const files = attachments.filter(({ name }) => TRIAL_FILE.test(name));
  return Object.fromEntries(files.map((attachment) => [attachment.name, contentOf(attachment)]));
}

function contentOf({ body, path = '' }: TestResult['attachments'][number]): Buffer {
  return body ?? readFileSync(path);
}
