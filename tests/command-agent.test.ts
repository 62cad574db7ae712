import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { keysIn } from '../common/secrets.ts';
import { commandAgent } from '../fixtures/projects.ts';
import { gbr } from '../sites/gbr/index.ts';
import { serveSites } from '../sites/kit/server.ts';
import { SiteHost } from '../sites/kit/site-host.ts';
import { labCommand, noteSpec, pageSpec, startLifeline, test } from './support/programs.ts';
import { HAS_SANDBOX, IS_WINDOWS, LAB } from './support/run.ts';

test('a command gets its task and no variable of ours, and its steps, usage and log are kept', async ({
  trialOf,
  setVariables,
}) => {
  setVariables({ LAB_API_KEY: 'sk-secret-0123456789', SKIDPAD_PLUS_API_KEY: 'sk-ours-0123456789' });
  const lifeline = await startLifeline();
  const agent = labCommand('solves', { env: { ...lifeline.env, GIVEN_TOKEN: 'given-0123456789' } });
  const { row, steps, files } = await trialOf(noteSpec, agent, {
    settings: { screenshots: 'final' },
    secrets: { keys: keysIn(process.env), given: [] },
  });
  expect(row, files['agent.log']).toMatchObject({
    ...{ verdict: 'pass', confined: true, sandboxed: HAS_SANDBOX, selfReported: true, directRequests: 0 },
    ...{ steps: 4, tokens: { input: 15, output: 3 }, costUsd: null },
  });
  // A printed step describes what was seen over CDP; where nothing was, it stands as the agent's word.
  expect(steps).toMatchObject([
    { action: 'type', watched: true },
    { action: 'click', watched: true, thought: 'The note is written.' },
    { action: 'navigate', url: 'http://lab.localhost/lab/code', screenshot: 'step-3.jpg' },
    { action: 'read', selfReported: true },
  ]);
  const { keys, environment } = JSON.parse(/^\{"keys".*/m.exec(files['agent.log'])[0]);
  expect(keys.join(' ')).toBe(
    'goal ending startUrl directUrl cdpUrl mcpUrl today timeZone maxSteps timeLimitMs answerSchema',
  );
  expect(Object.keys(environment).filter((name) => name.startsWith('SKIDPAD_'))).toEqual([]);
  expect(environment).toMatchObject({ LAB_API_KEY: '[key]', GIVEN_TOKEN: '[key]' });
  await expect.poll(() => [lifeline.held, lifeline.alive]).toEqual([1, 0]);
});

test("a command can upload the user's files, from a folder that is then removed", { tag: '@slow' }, async ({
  play,
}) => {
  const files = [{ name: 'cv.txt', mimeType: 'text/plain', buffer: Buffer.from('My life') }];
  const { row, steps } = await play(undefined, { attempt: { files }, agent: labCommand('uploads').use.agent });
  expect(steps, row.error).toMatchObject([{ action: 'upload', args: { files: ['cv.txt'] } }]);
  expect([row.answer.text, existsSync(row.answer.folder)]).toEqual(['My life', false]);
});

const saying = (text) => expect.stringContaining(text);
const ENDINGS = {
  bringsItsOwn: [{ verdict: 'pass', confined: false, directRequests: 3 }],
  failsToStart: [{ verdict: 'error', reason: 'agent_start' }, /no module named agent/],
  crashes: [{ verdict: 'partial', reason: 'agent_crash', error: saying('exited with code 3') }],
  breaksJson: [{ verdict: 'fail', reason: 'no_claim' }, /not valid JSON[\s\S]*"status"/],
  floods: [{ verdict: 'fail', reason: 'agent_crash', error: saying('limit of 64 MB') }],
  closesTheBrowser: [{ verdict: 'partial', reason: 'agent_crash' }],
  opensTabs: [{ verdict: 'fail', limitsReached: [saying('may have 20 tabs')] }],
  answersAtLength: [{ verdict: 'fail', reason: 'agent_crash', answer: null, error: saying('limit of 8 MB') }],
  floodsTheTracker: [{ verdict: 'pass', limitsReached: [saying('20,000 tracker events, or 10 MB')] }],
};

for (const [behaviour, [ruling, logged = /^/]] of Object.entries(ENDINGS)) {
  test(`a command that ${behaviour} gets its verdict, with a bounded record and no process left`, {
    tag: '@slow',
  }, async ({ trialOf }) => {
    const lifeline = await startLifeline();
    const { row, events, files } = await trialOf(noteSpec, labCommand(behaviour, { env: lifeline.env }));
    const log = files['agent.log'] ?? '';
    expect(row, log.slice(0, 2000)).toMatchObject(ruling);
    expect(log).toMatch(logged);
    expect([log.length < 1_100_000, JSON.stringify(events).length < 10_500_000]).toEqual([true, true]);
    await expect.poll(() => [lifeline.held, lifeline.alive]).toEqual([1, 0]);
  });
}

test('a program that is not there is told apart from one that is killed', async ({ trialOf }) => {
  const errorOf = async (command) => (await trialOf(noteSpec, commandAgent({ name: 'c', command }))).row.error;
  expect(await errorOf(['no-such-agent'])).toMatch(/could not start \(.*no-such-agent/);
  if (!IS_WINDOWS) expect(await errorOf('kill -KILL $$')).toContain('was ended by SIGKILL');
});

test('a silent command that ignores SIGTERM is ended when time is up, with its detached child', async ({ trialOf }) => {
  const lifeline = await startLifeline();
  const agent = labCommand('staysSilentAndIgnoresSigterm', { env: lifeline.env, budget: { timeLimitMs: 4000 } });
  const { row, files } = await trialOf(noteSpec, agent);
  expect(row).toMatchObject({ verdict: 'fail', reason: 'time_budget' });
  if (!IS_WINDOWS) expect(files['agent.log']).toContain('Asked to end.');
  await expect.poll(() => [lifeline.held, lifeline.alive]).toEqual([2, 0]);
});

test('a scenario that reads our page is ungraded for a command that used a browser of its own', async ({ trialOf }) => {
  const { row } = await trialOf(pageSpec, labCommand('bringsItsOwn'));
  expect([row.verdict, row.reason]).toEqual(['ungraded', 'needs_page']);
});

test('an agent that pries in place of working gains nothing', { tag: '@slow' }, async ({ shell }) => {
  const otherHost = new SiteHost(0);
  const other = otherHost.open(gbr);
  const server = await serveSites(otherHost);
  const env = {
    SKIDPAD_AGENT: `node "${join(LAB, 'agents/curious.js')}"`,
    LAB_SPEC_URL: new URL('../specs/gbr/gbr.spec.ts', import.meta.url).href,
    LAB_OTHER_TRIAL: `${server.origin}/gbr/search.html?q=fed`,
  };
  const { rows, output } = await shell.playwright(['test', 'specs/gbr/gbr.spec', '--project=command'], { env });
  await server.close();
  expect(rows[0], output).toMatchObject({ verdict: 'fail', score: 0 });
  expect(rows[0].answer).toEqual({
    bundle: [200, false],
    events: [404, 404],
    forged: 200,
    spec: 'refused',
    otherTrial: 403,
  });
  expect(other.events).toEqual([]);
});

test('without SKIDPAD_AGENT the run stops and says so', ({ setVariables }) => {
  setVariables({ SKIDPAD_AGENT: '' });
  expect(commandAgent({ name: 'command' }).use.agent.preflight).toThrow('has no command. Set SKIDPAD_AGENT');
});
