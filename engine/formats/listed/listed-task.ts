import { createHash } from 'node:crypto';
import { z } from 'zod';
import type { DataFile, Path } from '../../../common/files/data-file.ts';
import {
  Difficulty,
  Flag,
  fields,
  listOf,
  Name,
  StepCount,
  Text,
  wholeNumberUpTo,
} from '../../../common/files/fields.ts';
import type { Site } from '../../../sites/kit/site.ts';
import { DO_NOT_PUBLISH, isBuBenchCriteria } from '../../../store/publishing.ts';
import { expect } from '../../grading/expect.ts';
import type { Trial } from '../../trial/trial.ts';
import { type ExactCheck, grade } from '../task/grade.ts';
import { BLANK_PAGE, enter, Hosts, type Place, placeOf, StartUrl } from '../task/place.ts';
import { type FileTask, type Surroundings, slugOf } from '../task/task.ts';
import { Check, snippetHolds } from './page-checks.ts';

/** A row of tasks.csv or of tests.json, which differ only in their names for the goal and the check. */

const WORDS_IN_AN_ID = 5;
const SYNONYMS = { prompt: 'task', host: 'hosts' };
const ALWAYS_READ = { id: Name.optional(), enabled: Flag.default(true), disabled_reason: Text.optional() };
const READ_WHEN_ENABLED = {
  url: StartUrl,
  task: z.unknown().refine(Boolean, '(or "prompt") is missing').pipe(Text),
  success_criteria: Text.optional(),
  check: Check.optional(),
  max_steps: StepCount.optional(),
  time_limit: wholeNumberUpTo(86_400).optional(),
  difficulty: Difficulty.optional(),
  hosts: Hosts.optional(),
  tags: listOf(Text).default([]),
};

export const COLUMNS = Object.keys({ ...ALWAYS_READ, ...READ_WHEN_ENABLED, ...SYNONYMS });

// A row may be disabled because it is not finished.
const Head = fields(
  { ...ALWAYS_READ, url: StartUrl.catch(BLANK_PAGE), task: Text.catch(''), tags: listOf(Text).catch([]) },
  { synonyms: SYNONYMS },
);

export const ListedTask = fields(READ_WHEN_ENABLED, { synonyms: SYNONYMS }).refine(
  ({ success_criteria, check }) => success_criteria ?? check,
  'has neither "success_criteria" nor "check", so nothing could grade it',
);
type ListedTask = z.infer<typeof ListedTask>;

export function readListedTask(data: DataFile, path: Path, { sites }: Surroundings): FileTask {
  const { enabled, disabled_reason, url, task, tags, ...head } = data.read(Head, path);
  const id = head.id ?? idFor(url, task, tags.map(slugOf).includes(DO_NOT_PUBLISH) ? 0 : WORDS_IN_AN_ID);
  if (enabled) return listedTask(id, data.read(ListedTask, path), sites);
  const { site } = placeOf(url, undefined, sites);
  return { id, site, tags: ['disabled'], disabled: disabled_reason ?? 'Disabled in its file.', run: async () => {} };
}

export function listedTask(id: string, task: ListedTask, sites: readonly Site[]): FileTask {
  const place = placeOf(task.url, task.hosts, sites);
  const tags = [task.difficulty ?? '', ...task.tags].map(slugOf).filter(Boolean);
  // Version 0.1 converted BU Bench without the tag.
  if (!tags.includes(DO_NOT_PUBLISH) && isBuBenchCriteria(task.check?.judge ?? task.success_criteria))
    tags.push(DO_NOT_PUBLISH);
  // A test's name is shown in lists and logs.
  const name = tags.includes(DO_NOT_PUBLISH) ? id : task.task;
  return { id, site: place.site, name, tags, run: (trial) => run(trial, task, place, sites) };
}

/** It does not depend on the row's position, so that runs still compare after a row is added. */
function idFor(url: string, goal: string, words: number): string {
  const hash = createHash('sha256').update(`${url} ${goal}`).digest('hex').slice(0, 6);
  return slugOf(`${[...goal.replaceAll('.', ' ').split(/\s+/, words).join(' ')].slice(0, 40).join('')} ${hash}`);
}

async function run(trial: Trial, task: ListedTask, place: Place, sites: readonly Site[]): Promise<void> {
  const { url, dom, judge } = task.check ?? {};
  const needsPage = Boolean(url ?? dom);
  await trial.attempt({
    ...(await enter(trial, place, sites)),
    goal: task.task,
    needsPage,
    maxSteps: task.max_steps,
    timeLimitMs: task.time_limit && task.time_limit * 1000,
    task: {
      source: JSON.stringify({ ...task, tags: undefined, pattern: url?.toString() }),
      gradedOn: needsPage ? 'browser' : 'server',
    },
  });

  const exact: ExactCheck[] = [];
  if (url) exact.push(['ends at the right address', () => expect(trial.page.url()).toMatch(url)]);
  if (dom)
    exact.push(['the script holds in the page', async () => expect(await snippetHolds(trial.page, dom)).toBe(true)]);
  await grade(trial, exact, [task.success_criteria, judge].filter(Boolean).join('\n'));
}
