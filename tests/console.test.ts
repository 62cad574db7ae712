import { once } from 'node:events';
import { get } from 'node:http';
import { expect } from '@playwright/test';
import { calling, findRef, observationIn, startModelServer } from './support/model-server.ts';
import { LAB, test } from './support/run.ts';

test.use({ launchOptions: { executablePath: process.env.SKIDPAD_BROWSER || undefined } });

const MARKUP = '<img src=x onerror="document.title=1">';

test('the console starts, shows, reviews and stops runs, and answers no other origin', async ({ shell, page }) => {
  test.slow();
  const model = await startModelServer((body, index) => {
    const ref = (role, name) => findRef(observationIn(body), { role, name });
    const replies = [
      calling('fill', { target: ref('textbox', 'Note'), text: MARKUP }),
      calling('request_review', { target: ref('button', 'Save') }),
      calling('click', { target: ref('button', 'Save') }),
      calling('finish', { status: 'success' }),
      calling('wait', { seconds: 0 }),
    ];
    return replies[index] ?? 'hang';
  });
  const started = [];
  const serving = shell.skidpad(['console'], {
    cwd: LAB,
    env: { SKIDPAD_PLUS_BASE_URL: model.url },
    onStart: (child) => started.push(child),
  });
  const [url] = /http:\S+/.exec(await once(started[0].stdout, 'data'));
  const slowly = expect.configure({ timeout: 120_000 });
  try {
    const statusWith = async (headers) =>
      (await once(get(`${url}api/choices`, { headers }), 'response'))[0].resume().statusCode;
    const strangers = [{ origin: 'http://example.com' }, { host: 'example.com' }, { 'sec-fetch-site': 'same-site' }];
    expect(await Promise.all([{}, ...strangers].map(statusWith))).toEqual([200, 403, 403, 403]);
    const smuggled = await page.request.post(`${url}api/run`, {
      data: { project: 'plus', scenarios: ['--config=other.ts'] },
    });
    expect(smuggled.status()).toBe(400);

    await page.goto(url);
    await page.getByLabel('Project').selectOption('plus');
    await page.getByLabel('lab/note').check();
    await page.getByLabel('Review before').selectOption('person');
    await page.getByRole('button', { name: 'Start' }).click();
    await slowly(page.getByRole('alertdialog')).toContainText('onerror');
    await expect(page.getByRole('list', { name: 'Steps' })).toContainText('fill textbox “Note”');
    await expect(page.getByAltText('The page after this step')).toHaveJSProperty('naturalWidth', 1280);
    await page.screenshot({ path: test.info().outputPath('review.png') });
    await page.getByRole('button', { name: 'Approve' }).click();
    await slowly(page.getByRole('status')).toHaveText('ended');
    await expect(page.getByRole('list', { name: 'Checks' })).toContainText('✓ each submit was approved');

    await page.getByRole('button', { name: 'My own goal' }).click();
    await page.getByLabel('Site').selectOption('gbr');
    await page.getByRole('textbox', { name: 'Goal' }).fill(`Read ${MARKUP}`);
    await page.getByLabel('Steps').first().fill('7');
    await page.getByRole('button', { name: 'Start' }).click();
    await slowly(page.getByRole('list', { name: 'Steps' })).toContainText('wait');
    expect(model.requests.at(-1).body.messages[1].content).toMatch(/^Goal: Read <img.*You have 7 actions/s);
    await page.getByRole('button', { name: 'Stop' }).click();
    await slowly(page.getByRole('status')).toHaveText('ended');
    await expect(page).toHaveTitle('Skidpad console');

    await page.getByRole('region', { name: 'Past runs' }).getByRole('link').last().click();
    await expect(page.locator('body')).toContainText('plus');
  } finally {
    started[0].kill();
    await serving;
    model.close();
  }
});
