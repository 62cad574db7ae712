import { expect } from '@playwright/test';
import { accountOf } from '../engine/trial/midway/account.ts';
import { replayableLog } from '../engine/trial/midway/refusal.ts';
import { stepAgent } from '../fixtures/projects.ts';
import { projectIdentity } from '../fixtures/runs/project-identity.ts';
import { pairRows } from '../reporters/board/pairing.ts';
import { estimate } from '../reporters/estimate.ts';
import { retryCommand } from '../reporters/retry-command.ts';
import { mismatchesAmong } from '../store/mismatch.ts';
import { lab } from './lab/site/index.ts';
import { record, row, runOf } from './support/made-up-runs.ts';
import { calling, findRef, observationIn, turnOf } from './support/model-server.ts';
import { test } from './support/play.ts';
import { test as inProject, saying, verdictsOf } from './support/project.ts';

const noteSpec =
  ({ goal = 'Save "one" and "two".', arrange } = {}) =>
  async (trial) => {
    const site = await trial.open(lab, { arrange });
    await trial.attempt({ goal, mayChange: { notes: true } });
    await trial.check('saved', () => site.state.notes.map(({ text }) => text).join() === 'keep me,one,two');
  };
const scripted = (run, rest) => ({ name: 'script', kind: 'scripted', run, ...rest });
const named = (session, name) => [...session.tabs.tree.targets].find(([, one]) => one.name === name)[0];
const act = async (session, action, name, args) => {
  await session.observe(['tree']);
  return session.act(action, { target: named(session, name), ...args }, `About ${name}`);
};

/** It saves one note, types the second, and then wipes them all at step 5. */
const wiper = scripted(async (_, session) => {
  await act(session, 'fill', 'Note', { text: 'one' });
  await act(session, 'click', 'Save');
  await session.act('click', { target: 'e999' });
  await act(session, 'fill', 'Note', { text: 'two' });
  await act(session, 'click', 'Wipe');
});
const from = (stored, step) => ({ storedStep: { runId: 'monday', record: stored, step } });

test('an agent takes over the world, the page and the rest of the budget, and is told what was done', async ({
  trialOf,
}) => {
  const stored = await trialOf(noteSpec(), wiper);
  const task = {};
  const saver = scripted(async (given, session) => {
    Object.assign(task, given);
    await act(session, 'click', 'Save');
    return { claim: 'success' };
  });
  const { row: retried, steps, replay } = await trialOf(noteSpec(), saver, from(stored, 5));

  expect([stored.row.verdict, stored.row.midway]).toEqual(['fail', undefined]);
  expect(retried).toMatchObject({ verdict: 'pass', steps: 5, midway: { run: 'monday', step: 5 } });
  expect(steps.map(({ replayed }) => replayed)).toEqual([true, true, true, true, undefined]);
  expect(task.maxSteps).toBe(26);
  expect(task.goal).toMatch(/^Save "one".*\n1\. fill textbox "Note" text="one" \(thinking: "About Note"\)\n/s);
  expect(task.goal).toMatch(/\n3\. click .*\(failed\)\n4\. fill textbox "Note" text="two"[^\n]*$/);
  const [first, second] = replay.requests.filter(({ method }) => method === 'POST');
  expect(first).toEqual(stored.replay.requests.find(({ method }) => method === 'POST'));
  expect(second.atMs).toBeGreaterThan(first.atMs);
});

test('a replay that parts from the record is refused, and the agent never starts', { tag: '@slow' }, async ({
  trialOf,
}) => {
  test.slow();
  const stored = await trialOf(noteSpec(), wiper);
  let starts = 0;
  const errorOf = async (spec, change, options = {}, agent = {}) => {
    const altered = structuredClone(stored);
    change?.(altered);
    const counter = scripted(async () => void starts++, agent);
    const { row: refused } = await trialOf(spec, counter, { ...from(altered, 5), ...options });
    expect(refused).toMatchObject({ verdict: 'error', midway: { step: 5 } });
    return refused.error;
  };
  const typing = (index) => (one) => Object.assign(one.steps[index].args, { text: 'other' });

  expect(await errorOf(noteSpec({ goal: 'Another.' }))).toContain('its goal has changed');
  expect(await errorOf(noteSpec({ arrange: (state) => state.notes.pop() }))).toContain('starts in another state');
  expect(await errorOf(noteSpec(), typing(0))).toMatch(/after step 2 .* sent to the sites: "POST \/lab\/notes/);
  expect(await errorOf(noteSpec(), typing(3))).toMatch(/the page's fields: .*two.* in the original, .*other/);
  expect(await errorOf(noteSpec(), (one) => Object.assign(one.steps[1].targets.target, { name: 'Keep' }))).toContain(
    'step 2 now fails. The page has no button "Keep"',
  );
  expect(await errorOf(noteSpec(), undefined, { settings: { maxSteps: 4 } })).toContain('Raise SKIDPAD_MAX_STEPS');
  expect(await errorOf(noteSpec(), undefined, { id: { seed: 1 } })).toContain('is on seed 0');
  expect(await errorOf(noteSpec(), undefined, {}, { browser: { kind: 'own' } })).toContain('a browser of its own');
  expect(starts).toBe(0);
});

test("a step agent's trial is taken over by another, through the actions that only it has", async ({ trialOf }) => {
  const goals = [];
  const playing = (...moves) => {
    const agent = ({ axtree_txt, goal }) => {
      goals.push(goal);
      return moves.shift().replace(/<(\w+)>/g, (_, name) => RegExp(`\\[(\\w+)\\] \\w+ "${name}"`).exec(axtree_txt)[1]);
    };
    return stepAgent({ name: 'stepper', scripted: true, html: false, screenshot: false, agent });
  };
  const opening = ['fill("<Note>", "one") click("<Save>")', 'focus("<Note>") keyboard_insert_text("two")'];
  const stored = await trialOf(noteSpec(), playing(...opening, 'send_msg_to_user("Done")'));
  const retried = await trialOf(noteSpec(), playing('click("<Save>")', 'send_msg_to_user("Done")'), from(stored, 5));
  expect([stored.row.verdict, retried.row.verdict]).toEqual(['fail', 'pass']);
  expect(goals.at(-1)).toMatch(/4\. keyboard_insert_text text="two"\n.*You have 26 actions/);
});

test('what the record cannot give is refused before a browser opens', async ({ play }) => {
  const typing = async (_, session) => {
    await session.act('navigate', { url: '/lab/pay' });
    await act(session, 'fill', 'Password', { text: 'hunter2hunter2' });
  };
  const masked = await play(typing, { safeguards: { redact: true } });
  const refusal = (stored, step) => () => replayableLog({ runId: 'r', record: stored, step });
  expect(refusal(masked, 3)).toThrow('step 2 typed a text that is masked');
  expect(refusal(masked, 4)).toThrow('give a step from 1 to 3');

  const click = { action: 'click', args: {}, targets: {} };
  const withSteps = (...steps) => record(row('a', 's/one', 'fail'), { steps, replay: { obstacle: null } });
  expect(refusal(withSteps(click, { ...click, watched: true }), 2)).not.toThrow();
  expect(refusal(withSteps(click, { ...click, watched: true }), 3)).toThrow('step 2 was taken over CDP');
  expect(refusal(withSteps({ ...click, selfReported: true }), 2)).toThrow("the agent's own word");
  expect(refusal(withSteps({ ...click, action: 'finish' }), 2)).toThrow('give a step from 1 to 1');
  expect(refusal({ ...withSteps(click), replay: undefined }, 1)).toThrow('without a log');
});

test("the account of a long trial fits a command's environment, and keeps what the user said", () => {
  const step = { action: 'fill', args: { text: 'x\n'.repeat(4000) }, targets: {}, result: 'Page text' };
  const asked = { action: 'ask_user', args: { question: 'Which?' }, targets: {}, result: 'The user says: blue' };
  const account = accountOf([asked, ...Array(999).fill(step)]);
  expect(account.length).toBeLessThan(26_000);
  expect(account).toMatch(/\n1\. ask_user question="Which\?" "The user says: blue"\n.*\n1000\. fill/s);
  expect(account).not.toContain('Page text');
});

test('a trial that began midway is not paired with a whole one, held in its run, or estimated from', () => {
  const identityOf = (startFrom) => projectIdentity({}, { startFrom }).identity;
  const whole = row('plus', 's/one', 'fail', { identity: identityOf() });
  const midway = (step) =>
    row('flash', 's/one', 'pass', {
      midway: { run: 'r', trial: 't', step },
      identity: identityOf({ trial: 't', step }),
    });
  expect([whole, midway(2), midway(3)].map((other) => pairRows([midway(3)], [other]).length)).toEqual([0, 0, 1]);
  expect(mismatchesAmong([whole, midway(3)])).toEqual([expect.stringContaining('the step at which the agent starts')]);
  expect(estimate('flash', ['s/one'], [runOf([midway(3)])]).durationMs).toBeNull();
});

test('the command to start from the wrong step suits who played', () => {
  const commandOf = (project, rest, steps = []) =>
    retryCommand(record(row(project, 's/one', 'fail', { firstWrongStep: 2, ...rest }), { steps }), 'my run');
  expect(commandOf('plus')).toBe("npx skidpad retry 'my run/trials/plus/s/one/seed-0-repeat-0' --step 2");
  expect(commandOf('play-ann')).toMatch(/^npx skidpad play ann start --from .* --step 2$/);
  expect(commandOf('plus', { firstWrongStep: null })).toBeNull();
  for (const step of [{ watched: true }, { args: { text: '[redacted]' } }, { args: { args: [] } }])
    expect(commandOf('plus', {}, [step])).toBeNull();
});

inProject(
  'explain gives the command that hands a trial to a model or a command',
  { tag: '@slow' },
  async ({ project }) => {
    inProject.setTimeout(240_000);
    const clicking = (body, name) =>
      calling('click', { target: findRef(observationIn(body), { role: 'button', name }) });
    project.write(
      'agent.mjs',
      `const isTold = /1\\. click button "Count"/.test(process.env.AGENT_GOAL) && process.env.AGENT_MCP_PROMPT.includes('take it over');
     console.log(JSON.stringify({ type: 'done', status: 'success', answer: isTold ? 'yes' : 'no' }));`,
    );
    project.model = (body) => (turnOf(body) < 2 ? clicking(body, ['Count', 'Wipe'][turnOf(body)]) : saying('yes'));
    const whole = await project.run('one --project=a', { SKIDPAD_SEED: '4' });
    // The lab site could act outside its trial, so only a regrade looks for the step.
    await project.skidpad('regrade run', { SKIDPAD_RUN: 'blamed' });
    const { output } = await project.skidpad('explain blamed/trials/a/s/one/seed-4-repeat-0');
    const [, command] = /^From step 2: npx skidpad (.*)$/m.exec(output);

    project.model = () => saying('yes');
    const again = { SKIDPAD_RUN: 'again', SKIDPAD_CACHE: 'on' };
    const retried = await project.skidpad(`${command} --project=a --project=script`, again);
    expect(verdictsOf(whole)).toEqual(['a s/one 4 fail']);
    expect(verdictsOf(retried), retried.output).toEqual(['a s/one 4 pass', 'script s/one 4 pass']);
    expect(retried.output).toContain('2 trials began midway');
    expect(JSON.stringify(project.requests.at(-1).body.messages)).toContain('1. click button \\"Count\\"');

    const cached = await project.run('one --project=a', {
      SKIDPAD_SEED: '4',
      SKIDPAD_RUN: 'cached',
      SKIDPAD_CACHE: 'only',
    });
    expect(cached.rows).toMatchObject([{ verdict: 'fail', reusedFrom: 'blamed' }]);
    for (const refused of ['compare run:a again:a', 'history again', 'gate again --min-pass-rate=0.5'])
      expect(await project.skidpad(refused), refused).toMatchObject({
        status: 2,
        output: expect.stringContaining('midway'),
      });
  },
);
