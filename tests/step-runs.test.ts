import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect } from '@playwright/test';
import { trialPath } from '../store/trial-id.ts';
import { IS_WINDOWS, LAB, ROOT, test } from './support/run.ts';

const AGENTS = String.raw`
import os, re, sys, time
print("pid", os.getpid(), file=sys.stderr)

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

def crashes(obs):
    return 1 / 0 if obs["last_action"] else note(obs)

def hangs(obs):
    time.sleep(600)
`;

/** A config for the lab's specs, with `projects` written in terms of `python(name, options)` and the step projects. */
function configWith({ folder }, projects) {
  const path = (...parts) => JSON.stringify(join(...parts));
  writeFileSync(join(folder, 'agents.py'), AGENTS);
  writeFileSync(
    join(folder, 'playwright.config.mjs'),
    `import { gymAgent, pythonAgent, stepAgent } from '${pathToFileURL(join(ROOT, 'fixtures/agents/step/index.ts'))}';
    const python = (name, options) =>
      pythonAgent({ name, agent: ${path(folder, 'agents.py')} + ':' + name, arrays: false, scripted: true, ...options });
    export default {
      testDir: ${path(LAB, 'specs')},
      globalSetup: ${path(ROOT, 'fixtures/preflight.ts')},
      reporter: [[${path(ROOT, 'reporters/reporter.ts')}]],
      projects: [${projects}],
    };`,
  );
  return join(folder, 'playwright.config.mjs');
}

async function runNote(shell, projects) {
  const config = configWith(shell, projects);
  const run = await shell.playwright(['test', 'lab/note', `--config=${config}`, '--project=*', '--workers=1']);
  const row = (name) => run.rows.find(({ project }) => project === name) ?? run.output;
  const log = (name) => readFileSync(join(run.run.path, 'trials', trialPath(row(name)), 'agent.log'), 'utf8');
  return { ...run, row, log };
}

test('step agents are graded as any other, with their prints in the log', async ({ shell }) => {
  const { row, log, detail } = await runNote(
    shell,
    `python('Args', { args: { thought: 'why not' } }),
    stepAgent({ name: 'peeks', scripted: true, browser: true, makeAgent: () => ({
      verb: 'send_msg_to_user',
      getAction({ browser }) { return this.verb + '("' + browser.contexts()[0].pages().at(-1).url() + '")'; },
    }) })`,
  );
  expect(row('peeks')).toMatchObject({ verdict: 'fail', reason: 'wrong_answer', answer: 'http://lab.localhost/lab/' });
  expect(row('Args')).toMatchObject({ verdict: 'pass', claim: 'success', steps: 4, tokens: { input: 30, output: 3 } });
  expect(detail(row('Args'), 'steps')[0]).toMatchObject({ action: 'fill', thought: 'why not' });
  expect(log('Args')).toMatch(/not a message[\s\S]*closed/);
});

test('an agent that breaks gets its verdict, and its traceback is in the log', async ({ shell }) => {
  const { row, log } = await runNote(
    shell,
    `python('crashes'), python('missing'), python('hangs', { budget: { timeLimitMs: 4000 } }),
    stepAgent({ name: 'forgets', scripted: true, agent: () => {} })`,
  );
  expect(row('crashes')).toMatchObject({
    verdict: 'partial',
    reason: 'agent_crash',
    error: 'ZeroDivisionError: division by zero',
  });
  expect(log('crashes')).toMatch(/Traceback[\s\S]*in crashes/);
  expect(row('missing')).toMatchObject({
    verdict: 'error',
    reason: 'agent_start',
    error: expect.stringContaining("no attribute 'missing'"),
  });
  expect(row('hangs')).toMatchObject({ verdict: 'fail', reason: 'time_budget' });
  const pid = Number(/pid (\d+)/.exec(log('hangs'))[1]);
  expect(() => process.kill(pid, 0)).toThrow('ESRCH');
  expect(row('forgets')).toMatchObject({ verdict: 'error', reason: 'agent_start' });
  expect(log('forgets')).toMatch(/return a string or null.\n +at /);
});

test('Python drives a trial to its score, and closing one leaves no process', async ({ shell }) => {
  test.skip(IS_WINDOWS, 'It looks for stray processes with waitpid, which Windows lacks.');
  const script = `
import ctypes, json, os, sys, time
if sys.platform == "linux":
    ctypes.CDLL(None).prctl(36, 1, 0, 0, 0)  # Orphans become our children, so that a stray browser is seen.
sys.path[:0] = ["python", sys.argv[1]]
from agents import note
from skidpad import Trial, TrialError
options = dict(config=sys.argv[2], arrays=False, screenshot=False)
with Trial("lab/note", 3, **options) as trial:
    while trial.result is None:
        trial.step(note(trial.observation))
Trial("lab/note", results=sys.argv[1] + "/kept", **options).close()
try:
    Trial("lab/not", **options)
except TrialError as error:
    refusal = str(error)
try:
    deadline = time.time() + 5
    while (children := os.waitpid(-1, os.WNOHANG)) and time.time() < deadline:
        time.sleep(0.02)
except ChildProcessError:
    children = None
kept = [json.load(open(f"{sys.argv[1]}/kept/{run}/results.jsonl")) for run in os.listdir(sys.argv[1] + "/kept")]
print(json.dumps(dict(result=trial.result, last=trial.observation["last_action"], refusal=refusal, children=children, kept=kept)))`;
  const args = JSON.stringify(['-c', script, shell.folder, configWith(shell, 'gymAgent()')]);
  // Through the shell's Node, for its clean environment.
  const { stdout, output } = await shell.node([
    '-e',
    `child_process.spawnSync('python3', ${args}, { stdio: 'inherit' })`,
  ]);
  expect(stdout, output).not.toBe('');
  expect(JSON.parse(stdout)).toMatchObject({
    result: { verdict: 'pass', score: 1, seed: 3, project: 'gym' },
    last: expect.stringContaining('send_msg_to_user'),
    refusal: expect.stringContaining('No tests found'),
    children: null,
    kept: [{ verdict: 'fail', reason: 'no_claim' }],
  });
});
