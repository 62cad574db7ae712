import { expect } from '@playwright/test';
import { pythonAgent, stepAgent } from '../fixtures/projects.ts';
import { completion, startModelServer } from './support/model-server.ts';
import { noteSpec, startLifeline, test } from './support/programs.ts';
import { HAS_SANDBOX } from './support/run.ts';

const AGENTS = String.raw`
import os, re, socket, time

def note(obs):
    bid = lambda name: re.search(r'\[(\w+)\] \w+ "%s"' % name, obs["axtree_txt"])[1]
    if obs["url"].endswith("code"):
        return "send_msg_to_user(%r)" % re.search(r"code is (\d+)", obs["axtree_txt"])[1]
    if obs["last_action"]:
        return "click(%r)" % bid("Code")
    return "fill(%r, 'hello') click(%r)" % (bid("Note"), bid("Save"))

class Args:
    def __init__(self, thought):
        self.thought = thought
    def make_agent(self):
        return self
    def obs_preprocessor(self, obs):
        assert obs["screenshot"].startswith(b"\x89PNG") and obs["active_page_index"] == [0]
        return {"inner": obs}
    def get_action(self, obs):
        os.system("echo not a message")
        return note(obs["inner"]), {"think": self.thought, "stats": {"input_tokens": 10, "output_tokens": 1}}
    def close(self):
        print("closed")

def calls(obs):
    import json, urllib.request
    body = json.dumps({"model": "any", "messages": []}).encode()
    urllib.request.urlopen(os.environ["OPENAI_BASE_URL"] + "/chat/completions", body).read()
    return "send_msg_to_user('1')", {"stats": {"input_tokens": 10, "output_tokens": 1}}

def crashes(obs):
    return 1 / 0 if obs["last_action"] else note(obs)

def hangs(obs):
    lifeline = socket.create_connection(("127.0.0.1", int(os.environ["LAB_LIFELINE"])))
    time.sleep(600)
`;

const python = (save, name, options) =>
  pythonAgent({ name, agent: `${save('agents.py', AGENTS)}:${name}`, arrays: false, scripted: true, ...options });

test('step agents are graded as any other, with their prints in the log', async ({ trialOf, save }) => {
  const makeAgent = () => ({
    verb: 'send_msg_to_user',
    getAction({ browser }) {
      return `${this.verb}("${browser.contexts()[0].pages().at(-1).url()}")`;
    },
  });
  const peeks = await trialOf(noteSpec, stepAgent({ name: 'peeks', scripted: true, browser: true, makeAgent }));
  expect(peeks.row).toMatchObject({
    verdict: 'fail',
    reason: 'wrong_answer',
    answer: 'http://lab.localhost/lab/',
    sandboxed: null,
  });

  const { row, steps, files } = await trialOf(noteSpec, python(save, 'Args', { args: { thought: 'why not' } }));
  expect(row).toMatchObject({
    verdict: 'pass',
    claim: 'success',
    steps: 4,
    tokens: { input: 30, output: 3 },
    sandboxed: HAS_SANDBOX,
  });
  expect(steps[0]).toMatchObject({ action: 'fill', thought: 'why not' });
  expect(files['agent.log']).toMatch(/not a message[\s\S]*closed/);
});

test('an agent that breaks gets its verdict, and its traceback is in the log', async ({ trialOf, save }) => {
  const crashes = await trialOf(noteSpec, python(save, 'crashes'));
  expect(crashes.row).toMatchObject({
    verdict: 'partial',
    reason: 'agent_crash',
    error: 'ZeroDivisionError: division by zero',
  });
  expect(crashes.files['agent.log']).toMatch(/Traceback[\s\S]*in crashes/);
  expect((await trialOf(noteSpec, python(save, 'missing'))).row).toMatchObject({
    verdict: 'error',
    reason: 'agent_start',
    error: expect.stringContaining("no attribute 'missing'"),
  });
  const forgets = await trialOf(noteSpec, stepAgent({ name: 'forgets', scripted: true, agent: () => {} }));
  expect(forgets.row).toMatchObject({ verdict: 'error', reason: 'agent_start' });
  expect(forgets.files['agent.log']).toMatch(/return a string or null.\n +at /);
});

test('a Python agent that hangs is ended when time is up', async ({ trialOf, save }) => {
  const lifeline = await startLifeline();
  const { row } = await trialOf(noteSpec, python(save, 'hangs', { budget: { timeLimitMs: 4000 }, env: lifeline.env }));
  expect(row).toMatchObject({ verdict: 'fail', reason: 'time_budget' });
  await expect.poll(() => [lifeline.held, lifeline.alive]).toEqual([1, 0]);
});

test("a Python agent's model calls are counted by the proxy, and not again as it reports them", async ({
  trialOf,
  save,
}) => {
  const server = await startModelServer(() => completion({ content: 'Hi' }));
  const options = { env: { OPENAI_BASE_URL: server.url }, price: { input: 1000, output: 0 } };
  const { row } = await trialOf(noteSpec, python(save, 'calls', options));
  await server.close();
  expect([row.tokens.input, row.costUsd, server.requests.length]).toEqual([1000, 1, 1]);
});
