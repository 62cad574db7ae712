import { expect } from '@playwright/test';
import { readAnswer } from '../engine/agents/judge/read-answer.ts';
import { SiteHost } from '../sites/kit/site-host.ts';
import { lab } from './lab/site/index.ts';
import { calling, completion, startModelServer } from './support/model-server.ts';
import { LAB, test } from './support/run.ts';

test('an unclear answer is counted apart, until a judge names its value and the trial is graded on that', {
  tag: '@slow',
}, async ({ shell }) => {
  test.slow();
  const { code } = new SiteHost(0).open(lab).state;
  const answer = `One page shows ${code} and another shows 77.`;
  const agent = await startModelServer(() => calling('finish', { status: 'success', answer }));
  const judge = await startModelServer((_, index) =>
    completion({ content: JSON.stringify({ value: [code, 77][index] }) }),
  );
  const env = { SKIDPAD_PLUS_BASE_URL: agent.url, SKIDPAD_DEFAULT_BASE_URL: judge.url, SKIDPAD_RUN: 'vague' };
  const options = { cwd: LAB, env: { ...env, SKIDPAD_SCREENSHOTS: 'off' } };
  const counts = (result) => result.read('leaderboard.json').projects[0];

  const played = await shell.playwright(['test', 'lab/note', '--project=plus', '--workers=1'], options);
  expect(played.rows).toMatchObject([{ verdict: 'fail', reason: 'unclear_answer' }]);
  expect([counts(played), judge.requests.length]).toMatchObject([{ unclear: 1, judged: 0 }, 0]);
  expect(played.output).toContain('unclear_answer');

  const judged = await shell.skidpad(['judge', 'vague'], options);
  expect(judged.rows).toMatchObject([{ verdict: 'partial', score: 0.75, answer, reading: { value: code } }]);
  expect([judged.status, counts(judged)]).toMatchObject([0, { unclear: 0, judged: 1 }]);
  expect(JSON.stringify(judge.requests[0].body.messages).replace(answer, '')).not.toMatch(new RegExp(`\\b${code}\\b`));
  expect((await shell.skidpad(['regrade', 'vague', '--check'], options)).status).toBe(0);

  const again = await shell.skidpad(['judge', 'vague', '--rejudge'], options);
  expect(again.rows).toMatchObject([{ verdict: 'fail', reason: 'wrong_answer', reading: { value: 77 } }]);
  agent.close();
  judge.close();
});

test('a judge may name only one value, and only from the answer', async () => {
  const read = (text) =>
    readAnswer('How many?', 'I saw 1,200 and 15.', async () => ({ text, model: 'm', tokens: null, costUsd: null }));
  expect(await read('{"value": 1200}')).toMatchObject({ value: 1200 });
  expect(await read('{"value": null}')).toMatchObject({ value: null });
  for (const reply of ['{"value": 1215}', '{"value": 15} {"value": 1200}', 'It is 15.'])
    expect(await read(reply)).toHaveProperty('failure');
});
