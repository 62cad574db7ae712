import { compile } from '@jmespath-community/jmespath';
import { z } from 'zod';
import { messageOf } from '../../../common/errors.ts';
import type { DataFile, Path } from '../../../common/files/data-file.ts';
import { Difficulty, Flag, fields, Name, readAs, Text } from '../../../common/files/fields.ts';
import { plainName } from '../../../common/spelling.ts';
import { Hosts, placeOf, StartUrl } from '../task/place.ts';
import { type FileTask, type Surroundings, slugOf } from '../task/task.ts';
import { findScript } from './script.ts';
import { type RealEval, runRealTask } from './trial.ts';

const NEEDED_FIELD = { jmespath: 'query', llm_boolean: 'rubric', script: 'script' } as const;
const TYPES = Object.keys(NEEDED_FIELD) as (keyof typeof NEEDED_FIELD)[];

const Eval = fields(
  {
    type: readAs('jmespath, llm_boolean or script', (text) =>
      TYPES.find((type) => plainName(type) === plainName(text)),
    ).optional(),
    description: Text.optional(),
    query: z.string('must be a text').optional(),
    expected_value: z.unknown().optional(),
    rubric: Text.optional(),
    script: z.string('must be a text').trim().optional(),
  },
  { verbatim: ['expected_value'] },
);

const TaskFile = fields({
  id: Name,
  goal: Text,
  website: fields({ id: Name.optional(), url: StartUrl }),
  difficulty: Difficulty.optional(),
  challengeType: Text.default(''),
  possible: Flag.default(true),
  evals: z.array(Eval, 'must be a list').min(1, 'is empty, so nothing could grade the task'),
  version: Name.default('v1'),
  hosts: Hosts.optional(),
});

export function readRealTask(data: DataFile, path: Path, { sites, realScripts }: Surroundings): FileTask {
  const {
    id,
    goal,
    website,
    difficulty = '',
    challengeType,
    possible,
    version,
    hosts,
    ...task
  } = data.read(TaskFile, path);
  const place = placeOf(website.url, hosts, sites);
  const isBuiltIn = place.builtIn.includes(place.site);
  const evals = task.evals.map((written, index) => {
    try {
      const one = evalOf(written, realScripts);
      if (isBuiltIn && one.type !== 'llm_boolean')
        throw new Error('a built-in site has no /finish page, so it takes llm_boolean evals alone.');
      return one;
    } catch (error) {
      throw data.errorAt([...path, 'evals', index], messageOf(error));
    }
  });
  return {
    id,
    site: slugOf(website.id ?? '') || place.site,
    name: goal,
    tags: [difficulty, challengeType, version, possible ? '' : 'impossible'].map(slugOf).filter(Boolean),
    run: (trial) =>
      runRealTask(trial, { goal, place, evals, siteTaskId: isBuiltIn ? undefined : `${version}.${id}` }, sites),
  };
}

function evalOf(written: z.infer<typeof Eval>, scripts: Surroundings['realScripts']): RealEval {
  const { description, expected_value: expected } = written;
  const type = written.type ?? TYPES.find((one) => written[NEEDED_FIELD[one]]);
  const text = type && written[NEEDED_FIELD[type]];
  if (!text) throw new Error(`the eval has no ${type ? `"${NEEDED_FIELD[type]}"` : '"query", "rubric" or "script"'}.`);
  if (type === 'llm_boolean') return { type, rubric: text };
  if (type === 'script') return { type, name: description ?? text, script: findScript(text, scripts) };
  if (expected === undefined) throw new Error('the eval has no "expected_value".');
  try {
    compile(text);
  } catch (error) {
    throw new Error(`the query is not JMESPath: ${messageOf(error)}.`);
  }
  return { type, name: description ?? text, query: text, expected };
}
