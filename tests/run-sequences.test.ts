import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import fc from 'fast-check';
import { turnOf } from './support/model-server.ts';
import { ERROR, GOING_ON, saying, test, trialIn } from './support/project.ts';

/** For a longer search: LAB_SEQUENCES=20 npx playwright test --config tests run-sequences */
const SEQUENCES = Number(process.env.LAB_SEQUENCES ?? 1);
const STEPS = process.env.LAB_SEQUENCES ? 6 : 3;

const Step = fc.record({
  action: fc.constantFrom('run', 'resume', 'add a project', 'shard 1', 'shard 2', 'merge'),
  flag: fc.constantFrom('', ' --retries=1', ' --reporter=blob'),
  killAtCall: fc.option(fc.integer({ min: 1, max: 4 }), { freq: 2 }),
});
const Sequence = fc.record({
  steps: fc.array(Step, { minLength: STEPS, maxLength: STEPS }),
  outcomes: fc.array(fc.constantFrom('yes', 'yes', 'no', 'error'), { minLength: 7, maxLength: 7 }),
});

for (const [index, { steps, outcomes }] of fc
  .sample(Sequence, { seed: 16, numRuns: SEQUENCES, unbiased: true })
  .entries()) {
  const title = steps.map(({ action, flag, killAtCall }) => action + flag + (killAtCall ? ' (killed)' : '')).join(', ');

  test(`no verdict is lost, doubled or replaced, and all spend is counted, in sequence ${index}: ${title}`, {
    tag: '@slow',
  }, async ({ project }) => {
    test.slow();
    // What the endpoint saw. A trial takes two calls, and each answer is one of a kind.
    const seen = { paidCalls: 0, answers: [], endings: 0, callsToLive: null };
    project.model = (body) => {
      if (seen.callsToLive !== null && --seen.callsToLive === 0) return project.kill();
      const outcome = turnOf(body) > 0 && (outcomes[seen.endings++] ?? 'yes');
      if (outcome === 'error') return ERROR;
      seen.paidCalls++;
      if (!outcome) return GOING_ON;
      seen.answers.push(`${outcome} from ${body.model} for ${trialIn(body)} at call ${seen.paidCalls}`);
      return saying(seen.answers.at(-1));
    };
    const expectWhole = ({ run, output }) => {
      const file = join(run.path, 'results.jsonl');
      const lines = existsSync(file) ? readFileSync(file, 'utf8').split('\n').filter(Boolean).map(JSON.parse) : [];
      const graded = lines.filter(({ verdict }) => verdict !== 'error');
      expect(graded.map(({ answer }) => answer).sort(), output).toEqual([...seen.answers].sort());
      expect(new Set(graded.map(({ project, scenario }) => project + scenario)).size).toBe(graded.length);
      if (run.exists())
        expect(run.read().rows.filter(({ verdict }) => verdict !== 'error')).toHaveLength(graded.length);
      expect(run.spentUsd(), output).toBe(seen.paidCalls);
    };
    let blobs = 0;
    const run = (args) =>
      project.run(args.includes('=blob') ? args : `${args} --add-reporter=blob`, {
        PLAYWRIGHT_BLOB_OUTPUT_FILE: `blobs/${blobs++}.zip`,
        PWTEST_BLOB_DO_NOT_REMOVE: '1',
        SKIDPAD_SCREENSHOTS: 'off',
      });

    for (const { action, flag, killAtCall } of steps) {
      seen.callsToLive = killAtCall;
      const perform = {
        run: () => run(`--project=a${flag}`),
        'add a project': () => run(`--project=b${flag}`),
        'shard 1': () => run(`--project=a --shard=1/2${flag}`),
        'shard 2': () => run(`--project=a --shard=2/2${flag}`),
        resume() {
          // A kill would reach the command, and leave its runner to go on.
          seen.callsToLive = null;
          return project.skidpad('resume run');
        },
        merge: () => project.merge('blobs'),
      };
      expectWhole(await perform[action]());
    }

    seen.callsToLive = null;
    seen.endings = outcomes.length;
    expectWhole(await run('--project=a --project=b'));
    const merged = await project.merge('blobs', { SKIDPAD_RUN: 'merged' });
    expectWhole(merged);
    expect([merged.rows.length, merged.read('leaderboard.json').spentUsd]).toEqual([4, seen.paidCalls]);
  });
}
