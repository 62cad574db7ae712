import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import fc from 'fast-check';
import { regradeTrial } from '../engine/trial/regrade.ts';
import { Secrets } from '../engine/trial/secrets.ts';
import { expect } from '../fixtures/index.ts';
import { replayRequests } from '../sites/kit/replay.ts';
import { SiteHost } from '../sites/kit/site-host.ts';
import { RunFolder } from '../store/run-folder.ts';
import { lab } from './lab/site/index.ts';
import { test } from './support/play.ts';
import { LAB, ROOT, test as shellTest } from './support/run.ts';

const save = async (user, text) => {
  await user.fill(user.getByLabel('Note'), text);
  await user.click(user.getByRole('button', { name: 'Save' }));
};
const noting =
  ({ site = lab, wanted = 'two', arrange = undefined, ...attempt } = {}) =>
  async (trial) => {
    const opened = await trial.open(site, { arrange });
    const reference = (user) => save(user, 'one').then(() => save(user, 'two'));
    await trial.attempt({ goal: 'Save two notes.', mayChange: { notes: { add: 2 } }, reference, ...attempt });
    await trial.check('the first', () => expect(opened).toHaveEvent('note_saved', { text: 'one' }));
    await trial.check('the second', () => expect(opened.state.notes.at(-1).text).toBe(wanted));
    await trial.guard('the page was seen', () => expect(opened).toHaveBrowserEvent('page_view'));
  };
/** From what a run folder would hold. */
const regrade = (spec, record) => regradeTrial(spec, JSON.parse(JSON.stringify(record)), new Secrets([]));
const withRoutes = (routes) => ({ ...lab, routes: (app, world) => void [routes(app, world), lab.routes(app, world)] });

test('a stored trial gives its world at any step, its verdict again, and another under an edited check', async ({
  trialOf,
}) => {
  const live = await trialOf(noting());
  expect(live.row.verdict).toBe('pass');
  const notesAt = async (step) => {
    const host = new SiteHost(0);
    const { state } = host.open(lab);
    expect(
      await replayRequests(
        host,
        live.replay.requests.filter((request) => request.step <= step),
      ),
    ).toBeUndefined();
    return state.notes.length;
  };
  expect([await notesAt(0), await notesAt(1), await notesAt(2), await notesAt(3), await notesAt(4)]).toEqual([
    1, 1, 2, 2, 3,
  ]);

  expect((await regrade(noting(), live)).record.row).toEqual(live.row);
  expect((await regrade(noting({ wanted: 'three' }), live)).record.row).toMatchObject({
    verdict: 'partial',
    score: 0.5,
  });
  expect((await regrade(noting({ mayChange: {} }), live)).record.row).toMatchObject({ reason: 'collateral' });

  const refusing = withRoutes((app) => app.post('/notes', (c) => c.text('No.', 400)));
  const silent = withRoutes((app) => app.post('/notes', (c) => c.redirect('/lab/', 303)));
  for (const [spec, why] of [
    [noting({ site: refusing }), 'its replay differs: POST /lab/notes, at step 2, was answered 303, and now 400'],
    [noting({ site: silent }), 'its replay differs: POST /lab/notes, at step 2, now has another effect'],
    [noting({ arrange: (state) => state.notes.pop() }), 'its world now starts in another state'],
    [noting({ goal: 'Save three notes.' }), 'its goal has changed'],
    [noting({ needsPage: true }), 'it reads the live page'],
    [(trial) => trial.open('http://localhost:1/'), 'it is on an application'],
    [(trial) => noting()(trial).then(() => trial.attempt({})), expect.stringContaining('now ends in an error')],
  ])
    expect((await regrade(spec, live)).whyKept).toEqual(why);
  expect((await regrade(noting(), { ...live, replay: undefined })).whyKept).toContain('without a log');
});

test('a trial replays under a fault that took a write back, and under redaction unless its log was masked', async ({
  trialOf,
}) => {
  const orders = withRoutes((app, { state, now }) =>
    app.post('/api/orders/:kind', (c) => c.json(state.notes.push({ id: `at-${now()}`, text: 'order' }))),
  );
  const ordering = (amount) =>
    noting({
      ...{
        site: orders,
        wanted: 'order',
        startUrl: 'http://lab.localhost/lab/pay',
        goal: 'The password is hunter-22.',
      },
      async reference(user) {
        await user.fill(user.getByLabel('Amount'), amount);
        await user.click(user.getByRole('button', { name: 'Order' }));
      },
    });
  const struck = await trialOf(ordering('5'), 'reference', { id: { hazard: 'faults' }, hazardVariant: 'server-error' });
  expect(struck.replay.requests.filter(({ method }) => method === 'POST').map(({ wasUndone }) => wasUndone)).toEqual([
    true,
    undefined,
  ]);
  expect((await regrade(ordering('5'), struck)).record.row.checks).toEqual(struck.row.checks);

  const redacted = (amount) => trialOf(ordering(amount), 'reference', { projectSafeguards: { redact: true } });
  const [clean, masked] = [await redacted('5'), await redacted('hunter-22')];
  expect((await regrade(ordering('5'), clean)).record.row.checks).toEqual(clean.row.checks);
  expect(JSON.stringify(masked)).not.toContain('hunter');
  expect((await regrade(ordering('5'), masked)).whyKept).toBe('a secret was masked in its log');
});

test("a spec hears again of the agent's questions and reviews", async ({ trialOf }) => {
  const spec = async (trial) => {
    const heard = [];
    await trial.open(lab);
    await trial.attempt({
      goal: 'Ask first.',
      reply: (question) => void heard.push(question),
      safeguards: { review: ({ path }) => heard.push(path) > 0 },
      reference: (user) =>
        user.ask('May I?').then(() => user.requestReview(user.getByRole('button', { name: 'Save' }))),
    });
    await trial.check('both were heard', () => expect(heard).toEqual(['May I?', '/lab/notes']));
  };
  const live = await trialOf(spec);
  expect([live.row.verdict, (await regrade(spec, live)).record.row.verdict]).toEqual(['pass', 'pass']);
});

test('any requests replay to the same world', async () => {
  const site = withRoutes((app, { state, now, random, record }) =>
    app.all('/api/keep', async (c) => {
      const bytes = Buffer.from(await c.req.arrayBuffer()).toString('hex');
      const text = [c.req.header('cookie')?.match(/own=\d+/), c.req.query('q'), bytes, random.float()].join();
      state.notes.push({ id: `${state.notes.length} at ${now()}`, text });
      if (bytes) record('kept', { bytes });
      return c.body(null, 204, { 'set-cookie': 'own=1' });
    }),
  );
  const request = fc.record({ query: fc.string(), body: fc.option(fc.uint8Array({ maxLength: 20 })) });
  await fc.assert(
    fc.asyncProperty(fc.array(request, { maxLength: 8 }), async (requests) => {
      const [live, again] = [new SiteHost(3), new SiteHost(3)];
      const [opened, reopened] = [live.open(site), again.open(site)];
      await live.app.request('/lab/api/keep');
      for (const { query, body } of requests)
        await live.app.request(`/lab/api/keep?q=${encodeURIComponent(query)}`, {
          ...(body && { method: 'PUT', body }),
          headers: { cookie: 'stranger=s3cret; own=1', authorization: 'Bearer s3cret' },
        });
      const log = JSON.stringify(live.requests.all);
      expect([await replayRequests(again, JSON.parse(log)), reopened.state]).toEqual([undefined, opened.state]);
      expect(log).not.toContain('s3cret');
    }),
    { seed: 1, numRuns: 40 },
  );
});

shellTest(
  'regrade makes a new run under an edited check, and names the trial that reads the page',
  async ({ shell }) => {
    const cwd = shell.folder;
    const from = (...path) => JSON.stringify(pathToFileURL(join(...path)).href);
    const specOf = (name) =>
      readFileSync(join(LAB, 'specs', 'lab', `${name}.spec.ts`), 'utf8')
        .replace(/'[./]+fixtures\/index\.ts'/, from(ROOT, 'fixtures', 'index.ts'))
        .replace(/'[./]+site\/index\.ts'/, from(LAB, 'site', 'index.ts'));
    const config = `import { defineConfig } from ${from(ROOT, 'config.ts')};
    export default defineConfig({ testDir: '.', builtIn: false });`;
    for (const [name, text] of Object.entries({
      ...{ 'package.json': '{ "type": "module" }', 'playwright.config.ts': config },
      ...{ 'note.spec.ts': specOf('note'), 'page.spec.ts': specOf('page') },
    }))
      writeFileSync(join(cwd, name), text);
    const played = await shell.playwright(['test', '--workers=1'], { cwd, env: { SKIDPAD_RUN: 'paid' } });
    expect(
      played.rows.map(({ verdict }) => verdict),
      played.output,
    ).toEqual(['pass', 'pass']);

    writeFileSync(join(cwd, 'note.spec.ts'), specOf('note').replace("{ text: 'hello' }", "{ text: 'goodbye' }"));
    const env = { SKIDPAD_RUN: 'again', SKIDPAD_BROWSER: 'none-is-needed' };
    const again = await shell.skidpad(['regrade', 'paid'], { cwd, env });
    expect(again.output).toMatch(/Regraded 1 of 2 trials: 1 changed.\n.*note seed 0: pass → partial.*0\.75/);
    expect(again.output).toMatch(/since it reads the live page:\n.*page seed 0/);
    expect(
      again.rows.map(({ verdict, fingerprint }, at) => [verdict, fingerprint === played.rows[at].fingerprint]),
    ).toEqual([
      ['partial', false],
      ['pass', true],
    ]);
    expect([again.status, again.read('leaderboard.json')]).toMatchObject([
      0,
      { complete: true, regraded: { kept: 1 } },
    ]);
    expect(again.run.readFiles(again.rows[0])).toEqual(played.run.readFiles(played.rows[0]));
    expect(new RunFolder(played.run.path).read().rows).toEqual(played.rows);
    expect((await shell.skidpad(['regrade', 'paid', '--check'], { cwd })).status).toBe(1);
  },
);
