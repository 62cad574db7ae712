import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect } from '@playwright/test';
import { trialPath } from '../../store/trial-id.ts';
import { completion, startModelServer } from '../support/model-server.ts';
import { test as base, LAB, ROOT, PYTHON as SYSTEM_PYTHON } from '../support/run.ts';

const VENV = join(ROOT, 'node_modules', '.cache', 'skidpad-peers', 'agisdk');
const BIN = join(VENV, process.platform === 'win32' ? 'Scripts' : 'bin');
const PYTHON = join(BIN, 'python');
// agisdk calls its leaderboard from its own harness and tasks alone, and neither runs here. It imports Ray.
const ENV = { PATH: BIN + delimiter + process.env.PATH, RAY_USAGE_STATS_ENABLED: '0' };

/** A model's replies for gbr/gbr, from the prompt alone. Its page is in agisdk's format or in ours. */
function searching({ messages }) {
  const prompt = messages
    .flatMap(({ content }) => content)
    .map((part) => part.text ?? part)
    .join('\n');
  const say = (action) => completion({ content: `I see the page (1).\n\`\`\`${action}\`\`\`` });
  const bid = (pattern) => new RegExp(String.raw`\[(\d+)\] ${pattern}`).exec(prompt)?.[1];
  const topic = /related to "(\w+)"/.exec(prompt)[1];
  const field = bid('(searchbox|textbox)');
  if (/RootWebArea ['"]Search/.test(prompt)) return say('send_msg_to_user("The results are shown.")');
  if (!field) return say(`click("${bid('button .Open search')}")`);
  return say(
    new RegExp(`value=.${topic}`).test(prompt) ? `press("${field}", "Enter")` : `fill("${field}", "${topic}")`,
  );
}

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's dependencies from this pattern.
  model: async ({}, use) => {
    const server = await startModelServer(searching);
    await use(server);
    server.close();
  },
  python: async ({ shell }, use) => {
    // Through the shell's Node, for its clean environment.
    const start = (args) =>
      `process.exitCode = child_process.spawnSync(${JSON.stringify(PYTHON)}, ${JSON.stringify(args)}, { stdio: 'inherit' }).status`;
    await use((...args) => shell.node(['-e', start(args)], { env: ENV }));
  },
});

test.beforeAll(() => {
  test.setTimeout(900_000);
  execFileSync(SYSTEM_PYTHON, ['-m', 'venv', VENV]);
  const pip = ['-m', 'pip', 'install', '--quiet', '--disable-pip-version-check'];
  execFileSync(PYTHON, [...pip, 'agisdk==0.3.5', `${join(ROOT, 'python')}[browser]`], { stdio: 'inherit' });
});

for (const [project, title, tokens] of [
  ['agisdk-demo', "agisdk's own demo agent", null],
  ['step-python', 'an agisdk agent with the default preprocessor', { input: 4000, output: 400 }],
  ['step-ts', 'the TypeScript example', { input: 4000, output: 400 }],
]) {
  test(`${title} completes a scenario`, async ({ shell, model }) => {
    const { rows, output } = await shell.playwright(
      ['test', 'gbr/gbr.spec', '--config=examples/step', `--project=${project}`, '--workers=1'],
      { env: { ...ENV, OPENAI_BASE_URL: model.url, OPENAI_API_KEY: 'scripted' } },
    );
    expect(rows, output).toMatchObject([{ scenario: 'gbr/gbr', verdict: 'pass', claim: 'success', steps: 4, tokens }]);
    expect(JSON.stringify(model.requests[0].body).includes('data:image/jpeg')).toBe(project === 'agisdk-demo');
  });
}

const PROBE = `
import re
from agisdk import REAL
from agisdk.REAL.browsergym.utils.obs import flatten_axtree_to_str, flatten_dom_to_str, overlay_som

class Probe(REAL.Agent):
    def __init__(self):
        self.steps = self.play()
        next(self.steps)

    def obs_preprocessor(self, obs):
        extra = obs["extra_element_properties"]
        assert obs["screenshot"].shape == overlay_som(obs["screenshot"], extra).shape == (720, 1280, 3)
        assert obs["active_page_index"].shape == obs["elapsed_time"].shape == (1,)
        boxes = dict(with_center_coords=True, with_clickable=True, filter_visible_only=True)
        print(flatten_axtree_to_str(obs["axtree_object"], extra, **boxes))
        print(flatten_dom_to_str(obs["dom_object"], extra, **boxes))
        return super().obs_preprocessor(obs)

    def get_action(self, obs):
        self.obs = obs
        return next(self.steps), {}

    def click(self, name):
        return "click(%r)" % re.search(r"\\[(\\w+)\\] button '%s'" % name, self.obs["axtree_txt"])[1]

    def play(self):
        yield
        yield self.click("Ask")
        assert '<button bid="ok">' in self.obs["pruned_html"]
        yield self.click("Cancel")
        page = self.obs["browser"].contexts[0].pages[0]
        assert page.locator("output").text_content() == "replied null"
        page.get_by_text("Count").click()
        yield None
`;

test("agisdk's helpers read the observation, and its browser key is the trial's browser", async ({ shell }) => {
  const config = join(shell.folder, 'playwright.config.mjs');
  const agent = { name: 'probe', agent: `${join(shell.folder, 'probe.py')}:Probe`, python: PYTHON, browser: true };
  const rest = {
    testDir: join(LAB, 'specs'),
    globalSetup: join(ROOT, 'fixtures/preflight.ts'),
    reporter: [[join(ROOT, 'reporters/reporter.ts')]],
  };
  writeFileSync(join(shell.folder, 'probe.py'), PROBE);
  writeFileSync(
    config,
    `import { pythonAgent } from '${pathToFileURL(join(ROOT, 'config.ts'))}';
    export default { ...${JSON.stringify(rest)}, projects: [pythonAgent(${JSON.stringify(agent)})] };`,
  );
  const args = ['test', 'lab/page', `--config=${config}`, '--project=probe', '--workers=1'];
  const { rows, run, output } = await shell.playwright(args, { env: ENV });
  expect(rows, output).toMatchObject([{ verdict: 'pass', error: null, steps: 2 }]);
  const log = readFileSync(join(run.path, 'trials', trialPath(rows[0]), 'agent.log'), 'utf8');
  expect(log).toMatch(/\[a\d+\] button 'Framed', center="\(\d+,\d+\)", clickable/);
});
