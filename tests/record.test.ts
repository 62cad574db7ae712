import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { runInNewContext } from 'node:vm';
import { chromium, expect } from '@playwright/test';
import fc from 'fast-check';
import { record } from '../cli/record/record.ts';
import { literal, Secrets } from '../cli/record/source.ts';
import { listen } from '../sites/kit/listen.ts';
import { ROOT, test } from './support/run.ts';

const PASSWORD = "hunter's 2";

const SIGN_IN = `<form method="post" action="/in"><label>User <input name="user"></label> <label>Password <input name="word" type="password"></label>
  <select name="plan" aria-label="Plan"><option>Free<option>Team</select> <label><input type="checkbox" name="stay"> Stay signed in</label> <button>Sign in</button></form>`;
const NOTES = `<style>li button { display: none } li:hover button { display: inline }</style><form method="post">
  <ul><li>Old note <button name="drop" value="1" onclick="return confirm('Sure?')">Delete</button></li></ul></form>`;

test('a task done with real input becomes a spec whose audit holds: on a site, at a URL, and through hooks', {
  tag: '@slow',
}, async ({ shell }) => {
  test.slow();
  const state = { notes: [] };
  const { port, close } = await listen(
    createServer(async (request, response) => {
      const form = new URLSearchParams(await text(request));
      if (request.url === '/reset') state.notes = [{ id: 1 }, { id: 2 }];
      if (form.has('drop')) state.notes.shift();
      const isIn = form.get('word') === PASSWORD && form.get('plan') === 'Team' && form.has('stay');
      const pages = {
        '/state': JSON.stringify(state),
        '/notes': NOTES,
        '/in': isIn ? `<h1>Hello, ${form.get('user')}</h1>` : 'No.',
      };
      response.writeHead(200, { 'content-type': 'text/html' }).end(pages[request.url] ?? SIGN_IN);
    }),
  );
  const url = `http://127.0.0.1:${port}/`;
  // Beside the lab, so that its config and the specs' imports hold.
  const cwd = join(ROOT, 'tests', `.recorded-${process.pid}`);
  mkdirSync(cwd);
  cpSync(join(ROOT, 'tests/lab/playwright.config.ts'), join(cwd, 'playwright.config.ts'));
  const hooks =
    "reset: ({ request }) => request.post('/reset'), state: async ({ request }) => (await request.get('/state')).json()";
  writeFileSync(join(cwd, 'app.mjs'), `export default { id: 'notes', url: '${url}notes', ${hooks} };`);

  const recording = async (subject, goal, work) => {
    const onReady = async ({ page, desk }) => {
      await work(page);
      await desk.getByLabel('Goal, as').fill(goal);
      await desk.getByRole('button', { name: 'Finish' }).click();
    };
    const launch = () => chromium.launch({ executablePath: process.env.SKIDPAD_BROWSER || undefined });
    const written = await record({ subject, folder: join(cwd, 'specs'), seed: 0, launch, onReady });
    return { ...written, spec: readFileSync(written.file, 'utf8') };
  };
  try {
    const draft = await recording('gomail', 'Save a draft with the subject "Plans".', async (page) => {
      await page.getByRole('button', { name: 'Compose' }).click();
      await page.getByRole('textbox', { name: 'Subject' }).click();
      await page.keyboard.type('Plant');
      await page.keyboard.press('Backspace');
      await page.keyboard.type('s');
      await page.getByRole('button', { name: /close/i }).click();
    });
    expect(draft.spec).toContain(
      "await user.type('Plans', user.getByRole('textbox', { name: 'Subject', exact: true }));",
    );
    expect(draft.spec).toMatch(/mayChange: \{ drafts: \{ add: 1 \}.*subject: 'Plans'/s);

    const signIn = await recording(url, `Sign in as ada with ${PASSWORD}, on the Team plan.`, async (page) => {
      await page.getByLabel('User').click();
      await page.keyboard.type('ada');
      await page.getByLabel('Plan').selectOption('Team');
      await page.getByText('Stay signed in').click();
      await page.getByLabel('Password').click();
      await page.keyboard.type(`${PASSWORD}\n`);
      await page.getByRole('heading').waitFor();
    });
    expect([signIn.spec, signIn.scenario].join()).not.toContain('hunter');
    expect(signIn.spec).toMatch(/secret\('SKIDPAD_SECRET_PASSWORD'\).*toBe\('\/in'\).*toContainText\('ada'/s);

    const deleting = await recording(join(cwd, 'app.mjs'), 'Delete the old note.', async (page) => {
      page.once('dialog', (dialog) => dialog.accept());
      await page.getByText('Old note').hover();
      await page.getByRole('button', { name: 'Delete' }).click();
    });
    expect(deleting.spec).toMatch(/remove: \['1'\].*user\.hover.*user\.click.*user\.dialog\(\{ accept: true \}\)/s);

    const audit = await shell.skidpad(['audit', '--workers=1'], { cwd, env: signIn.secrets });
    expect(
      [audit.status, audit.rows.length],
      [audit.output, draft.spec, signIn.spec, deleting.spec].join('\n'),
    ).toEqual([0, 9]);
    expect(JSON.stringify(audit.rows.map((row) => audit.run.readTrial(row)))).not.toContain('hunter');
  } finally {
    rmSync(cwd, { recursive: true });
    await close();
  }
});

test('whatever a page or a person wrote stays a value in the spec, and a secret is read from its variable', () => {
  fc.assert(
    fc.property(
      fc.jsonValue({ maxDepth: 2, stringUnit: fc.constantFrom('a', "'", '"', '\\', '\n', '`', '$', '{') }),
      fc.string(),
      (value, words) => {
        expect(JSON.stringify(runInNewContext(`(${literal(value)})`))).toBe(JSON.stringify(value));
        const source = new Secrets([{ kind: 'text', text: 's3cr3t', secret: 'PIN' }]).literal(`${words}s3cr3t${words}`);
        expect([source.includes('s3cr3t'), runInNewContext(source, { secret: () => 's3cr3t' })]).toEqual([
          false,
          `${words}s3cr3t${words}`,
        ]);
      },
    ),
    { seed: 1 },
  );
});
