import { expect, test } from '@playwright/test';
import { runWebBrain } from '../engine/agents/adapters/webbrain.ts';
import { TASK } from './support/bench.ts';

/** Runs the adapter against a stand-in for WebBrain's service worker, whose agent is `work`. */
async function drive(work, { refuses, task } = {}) {
  const [settings, steps, waiting] = [{}, [], new Map()];
  let listener = () => {};
  const chat = async ({ text }) => {
    const updates = [];
    const update = (type, data) => {
      updates.push({ type, data });
      listener({ target: 'sidepanel', action: 'agent_update', tabId: 7, type, data });
    };
    const ask = (question, options) =>
      new Promise((resolve) => {
        waiting.set(`clarify_${updates.length}`, resolve);
        update('clarify', { clarifyId: `clarify_${updates.length}`, question, options });
      });
    return { content: await work({ text, settings, update, ask }), updates };
  };
  const send = async (message) => {
    if (message.action === refuses) return { error: 'Provider not found: openai' };
    if (message.action === 'clarify_response' && message.tabId === 7) waiting.get(message.clarifyId)(message.answer);
    return message.action === 'chat' ? chat(message) : { ok: true };
  };
  const submission = await runWebBrain(
    { baseUrl: 'http://localhost/v1', model: 'none' },
    {
      ...{ task: { ...TASK, ...task }, tabId: 7, send },
      onMessage: (given) => {
        listener = given;
      },
      store: async (items) => Object.assign(settings, items),
      step: async (step) => steps.push(step),
      askUser: async (question) => `About "${question}": the blue one.`,
    },
  );
  return { submission, steps };
}

test('WebBrain is told the whole task, and never waits for a person', async () => {
  const work = async ({ text, settings, update, ask }) => {
    expect(text).toMatch(/^Press Count.\nToday is Monday.*\n.*"number".*\nWhen you stop/);
    expect(settings).toMatchObject({
      askBeforeConsequentialActions: false,
      planReviewMode: 'never',
      maxAgentSteps: 30,
    });
    update('tool_call', { name: 'click', args: { text: 'Count' } });
    return `${await ask('Publish this?', ['once', 'deny'])} ${await ask('Which?', ['Red', 'Blue'])}`;
  };
  expect(await drive(work, { task: { answerSchema: { type: 'number' } } })).toEqual({
    submission: { claim: 'success', answer: 'once About "Which?": the blue one.' },
    steps: [{ action: 'click', args: { text: 'Count' } }],
  });
});

test('WebBrain claims success only where it has not said otherwise', async () => {
  const ending = (type, data, words = 'Lisbon') =>
    drive(({ update }) => {
      update(type, data);
      return words;
    }).then(({ submission }) => submission?.claim);
  const done = (outcome, words) => ending('tool_result', { name: 'done', result: { done: true, outcome } }, words);
  expect(
    await Promise.all([
      ...[done('success'), done(undefined), done('partial'), done('failed'), done('failed', 'INFEASIBLE: sold out')],
      ending('max_steps_reached', { steps: 30 }),
    ]),
  ).toEqual(['success', 'success', 'failure', 'failure', 'infeasible', undefined]);
  await expect(ending('error', { message: 'The model answered 401' })).rejects.toThrow('401');
  // It would go on with a model of its own.
  await expect(drive(() => 'Lisbon', { refuses: 'set_active_provider' })).rejects.toThrow('Provider not found');
});
