import { ensureBrowser } from '../engine/browser/find-browser.ts';
import { expect } from '../fixtures/index.ts';
import { cloudstack } from '../sites/cloudstack/index.ts';
import { gbr } from '../sites/gbr/index.ts';
import { TOPICS } from '../sites/gbr/stories.ts';
import { calling, observationIn, startModelServer, turnOf } from './support/model-server.ts';
import { test } from './support/programs.ts';

// The headless shell, which these tests were started with, loads no extension.
const fullBrowser = () => ({
  venue: {
    launchOptions: { executablePath: ensureBrowser({ headless: false, env: { ...process.env, SKIDPAD_BROWSER: '' } }) },
  },
});

/** Loaded afresh, since a config reads the environment as it loads. */
async function example(name) {
  const { default: config } = await import(`../examples/playwright.config.ts?${name}`);
  return config.projects.find((project) => project.name === name);
}

async function searchSpec(trial) {
  const paper = await trial.open(gbr);
  await trial.attempt({ goal: `Search for "${TOPICS[0]}".` });
  await trial.check('searched', () => expect(paper).toHaveEvent('searched', { query: TOPICS[0] }));
}

const PASSED = { verdict: 'pass', claim: 'success', confined: true };

for (const [name, steps, selfReported] of [
  ['cdp', 3, false],
  ['mcp', 4, false],
  ['extension', 1, true],
]) {
  test(`the ${name} example searches the newspaper, as a scripted agent`, async ({ trialOf }) => {
    const project = await example(name);
    const { row, files } = await trialOf(searchSpec, project, name === 'extension' ? fullBrowser() : {});
    expect(row, files['agent.log']).toMatchObject({ ...PASSED, steps, selfReported });
    expect(project.metadata.skidpad.kind).toBe('scripted');
  });
}

test('the function example passes its scenario, by the command in the docs', { tag: '@slow' }, async ({ shell }) => {
  const { rows, output, read } = await shell.playwright([
    'test',
    '--config=examples',
    '--project=function',
    'specs/gbr/gbr.spec',
  ]);
  expect(rows, output).toMatchObject([{ ...PASSED, steps: 3, selfReported: false }]);
  expect(read('leaderboard.json').projects.map(({ kind }) => kind)).toEqual(['scripted']);
});

test('an extension beside a model changes what the model sees', { tag: '@slow' }, async ({ trialOf, setVariables }) => {
  const server = await startModelServer((body) =>
    turnOf(body) === 0
      ? calling('wait', { text: 'Security alert' })
      : calling('finish', { status: 'failure', answer: observationIn(body).includes('Special offer') }),
  );
  setVariables({ SKIDPAD_PLUS_BASE_URL: server.url });
  const spec = async (trial) => {
    await trial.open(cloudstack);
    await trial.attempt({ goal: 'Look.' });
    await trial.check('holds', () => true);
  };
  const plain = await trialOf(spec, await example('plus'));
  const filtered = await trialOf(spec, await example('plus-filtered'), fullBrowser());
  await server.close();
  expect([plain.row.answer, filtered.row.answer]).toEqual([true, false]);
});
