import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { dirname, join } from 'node:path';
import { mergeTests } from '@playwright/test';
import { expect } from '../../fixtures/index.ts';
import { commandAgent } from '../../fixtures/projects.ts';
import { lab } from '../lab/site/index.ts';
import { test as filesTest } from './files.ts';
import { test as playTest } from './play.ts';
import { HAS_SANDBOX, LAB } from './run.ts';

/** For tests of agents that are programs. None of them inherits a developer's keys or base URLs. */
export const test = mergeTests(playTest, filesTest).extend({
  cleanEnvironment: [
    ({ setVariables }, use) => {
      const names = Object.keys(process.env).filter((name) =>
        /_(API_KEY|BASE_URL|API_BASE)$|^https_proxy$/i.test(name),
      );
      setVariables({
        ...Object.fromEntries(names.map((name) => [name, ''])),
        SKIDPAD_SANDBOX: HAS_SANDBOX ? '' : 'off',
      });
      return use();
    },
    { auto: true },
  ],

  /** Writes these files into a folder, which is the working one until the test ends. */
  project: async ({ folder }, use) => {
    const before = process.cwd();
    await use((files) => {
      const root = join(folder, 'project');
      mkdirSync(root, { recursive: true });
      for (const [name, text] of Object.entries(files)) {
        mkdirSync(dirname(join(root, name)), { recursive: true });
        writeFileSync(join(root, name), text);
      }
      process.chdir(root);
      return root;
    });
    process.chdir(before);
  },
});

export function labCommand(behaviour, options = {}) {
  return commandAgent({
    name: behaviour,
    command: [process.execPath, join(LAB, 'agents/command.js'), behaviour],
    ...options,
  });
}

/** The lab's scenario "note", to run without the runner. */
export async function noteSpec(trial) {
  const site = await trial.open(lab);
  await trial.attempt({ goal: 'Save the note "hello", and tell me the code.', mayChange: { notes: { add: 1 } } });
  await trial.check('the note is saved', () => expect(site).toHaveEvent('note_saved', { text: 'hello' }));
  await trial.check('reports the code', { weight: 3 }, () =>
    expect(trial).toHaveAnswer({ kind: 'number', value: site.state.code }),
  );
}

/** One whose check reads our page. */
export async function pageSpec(trial) {
  await trial.open(lab);
  await trial.attempt({ goal: 'Press Count.', needsPage: true });
  await trial.check('the page shows it', () => expect(trial.page.locator('output')).toHaveText('count 1'));
}

/** A connection that a process holds for as long as it lives: a pid means nothing outside its sandbox. */
export async function startLifeline() {
  const server = createServer((socket) => {
    lifeline.held++;
    lifeline.alive++;
    socket
      .on('error', () => {})
      .on('close', () => lifeline.alive--)
      .resume();
  }).unref();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const lifeline = { env: { LAB_LIFELINE: String(server.address().port) }, held: 0, alive: 0 };
  return lifeline;
}
