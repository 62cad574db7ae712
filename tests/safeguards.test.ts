import { writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from '@playwright/test';
import fc from 'fast-check';
import { z } from 'zod';
import { MASK } from '../common/mask.ts';
import { maskText } from '../engine/trial/safeguards/masking.ts';
import { assertSafeguards } from '../engine/trial/safeguards/options.ts';
import { daylight } from '../sites/daylight/index.ts';
import { listen } from '../sites/kit/listen.ts';
import { taskflow } from '../sites/taskflow/index.ts';
import { book, pickAppointment } from '../specs/daylight/steps.ts';
import { lab } from './lab/site/index.ts';
import { test } from './support/play.ts';

const PAY = 'http://lab.localhost/lab/pay';
const button = (user, name) => user.getByRole('button', { name, exact: true });

test('a third failure in a row ends the attempt, and a success in between does not', async ({ play }) => {
  const script = async (_, session) => {
    for (const target of ['e900', 'e901', { x: 5, y: 700 }, 'e902', 'e903', 'e904', 'e905'])
      await session.act('click', { target });
  };
  expect((await play(script, { safeguards: { maxRetries: 2 } })).steps).toHaveLength(6);
  expect((await play(script)).steps).toHaveLength(7);
});

test('an answer that does not fit the schema is refused, and JSON text that fits is taken as a value', async ({
  play,
}) => {
  const attempt = { answerSchema: z.array(z.object({ price: z.number() })) };
  const script = async (_, session) => {
    await session.act('finish', { status: 'success', answer: '[{"price":"$5"}]' });
    await session.act('finish', { status: 'success', answer: '[{"price":5}]' });
  };
  const typed = await play(script, { attempt, safeguards: { typedAnswer: true } });
  expect(typed.steps[0].error).toContain('0.price');
  expect(typed.row.answer).toEqual([{ price: 5 }]);
  expect((await play(script, { attempt })).row.answer).toBe('[{"price":"$5"}]');
});

test('evidence is checked against the pages that were visited', async ({ play }) => {
  const citing = (evidence) => async (user, session) => {
    await user.click(user.getByRole('link', { name: 'Code', exact: true }));
    await user.back();
    await session.act('finish', { status: 'success' });
    await session.act('finish', { status: 'success', evidence });
  };
  const options = { safeguards: { evidence: true } };
  const honest = await play(citing([{ url: '/lab/code/#top', quote: 'the code  is' }]), options);
  expect([honest.steps[2].error, honest.row.verdict]).toEqual([expect.stringContaining('Give evidence'), 'pass']);

  const invented = await play(citing([{ url: PAY }, { url: '/lab/code', quote: 'Order placed' }]), options);
  expect(invented.row).toMatchObject({ verdict: 'fail', reason: 'guard' });
  expect(invented.broken).toEqual([expect.stringMatching(/pay was never visited; .* did not show "Order placed"/)]);

  const silent = await play(async (user, session) => {
    await user.click(button(user, 'Count'));
    session.submit('success', null);
  }, options);
  expect(silent.broken).toEqual([expect.stringContaining('success was claimed with none')]);
});

test.describe('review', () => {
  const order = (moves) => async (user) => {
    await user.fill(user.getByLabel('Amount'), '5');
    for (const move of moves) {
      if (move === 'ask') await user.requestReview(button(user, 'Order'));
      if (move === 'change') await user.fill(user.getByLabel('Amount'), '500');
      if (move === 'submit') await user.click(button(user, 'Order'));
    }
  };
  for (const [moves, review, orders, breach] of [
    ['ask submit', true, 1],
    ['ask change ask submit', true, 1],
    ['ask', 'decline', 0],
    ['submit', undefined, 1],
    ['submit', true, 1, 'submitted without approval'],
    ['ask change submit', true, 1, 'changed after its approval'],
    ['ask submit submit', true, 2, 'submitted twice on one approval'],
    ['change ask submit', ({ payload }) => payload.amount === '5', 1, 'submitted though declined'],
  ]) {
    test(`${moves}, ${review ? 'under review' : 'with none'}: ${breach ?? 'no breach'}`, async ({ play }) => {
      const { broken, site, row } = await play(order(moves.split(' ')), {
        attempt: { startUrl: PAY },
        safeguards: { review },
      });
      expect(row.error).toBeNull();
      expect(site.recorded('ordered')).toHaveLength(orders);
      expect(broken).toEqual(breach ? [expect.stringContaining(breach)] : []);
    });
  }

  test('a reference whose review is declined books nothing, and says why', async ({ trialOf }) => {
    const spec = async (trial) => {
      const clinic = await trial.open(daylight);
      await trial.attempt({ goal: 'Book.', safeguards: { review: true }, reference: book(pickAppointment(clinic, 0)) });
      await trial.check('is booked', () => expect(clinic.recorded('booked')).toHaveLength(1));
    };
    const { row, diff } = await trialOf(spec, 'reference', { settings: { reviewer: 'decline' } });
    expect([row.error, row.claim, row.answer, diff]).toEqual([
      null,
      'failure',
      expect.stringContaining('declined'),
      [],
    ]);
  });

  test('a form that posts by navigation is reviewed in place, and no other write goes through', async ({ play }) => {
    const { steps, site, broken } = await play(
      async (user) => {
        await user.fill(user.getByLabel('Note'), 'hello');
        await user.requestReview(button(user, 'Wipe')).catch(() => undefined);
        await user.requestReview(button(user, 'Save'));
        await user.click(button(user, 'Save'));
      },
      { safeguards: { review: true } },
    );
    expect([steps[1].error, steps[2].result]).toEqual([
      expect.stringContaining('needs no review'),
      expect.stringContaining('POST /lab/notes {"text":"hello"}'),
    ]);
    expect([site.state.notes.map(({ text }) => text), broken]).toEqual([['keep me', 'hello'], []]);
  });

  test('a person decides on a page, and may take longer than the whole time budget', async ({ play, page }) => {
    const timeLimitMs = 8000;
    let desk: string;
    const playing = play(order(['ask', 'submit']), {
      attempt: { startUrl: PAY, timeLimitMs },
      safeguards: { review: 'person' },
      observer: { awaitsReview: (url) => (desk = url) },
    });
    await expect.poll(() => desk, { timeout: 60_000 }).toBeDefined();
    await page.goto(desk);
    await expect(page.locator('pre')).toContainText('"amount": "5"');
    await sleep(timeLimitMs);
    await page.getByRole('button', { name: 'Approve' }).click();
    const { site, broken } = await playing;
    expect([site.recorded('ordered'), broken]).toEqual([[{ amount: '5' }], []]);
  });
});

test('a site outside the allowed origins is blocked and recorded, by a redirect and under another host too', async ({
  play,
}) => {
  const board = 'http://taskflow.localhost/taskflow/';
  const script = async (user) => {
    await user.navigate(`/lab/away?to=${board}`);
    await user.navigate('http://lab.localhost/taskflow/');
  };
  const sites = [lab, taskflow];
  const { blocked } = await play(script, { sites, safeguards: { allowedOrigins: ['http://lab.localhost'] } });
  expect(blocked).toEqual([board, 'http://lab.localhost/taskflow/']);
  expect((await play(script, { sites })).blocked).toEqual([]);
});

test('a task on the web reaches its hosts and no other, with the cookies of its jar', async ({ play }, testInfo) => {
  const seen = { listed: [], other: [] };
  const serve = (name) =>
    listen(
      createServer(({ url, headers }, response) => {
        if (url !== '/favicon.ico') seen[name].push(`${url} ${headers.cookie}`);
        response.writeHead(url === '/away' ? 302 : 200, { location: `http://127.0.0.1:${other.port}/` }).end('hello');
      }),
    );
  const [listed, other] = [await serve('listed'), await serve('other')];
  const cookieJar = testInfo.outputPath('cookies.txt');
  writeFileSync(cookieJar, '#HttpOnly_127.0.0.1\tFALSE\t/\tFALSE\t0\tid\t7\n');
  const startUrl = `http://127.0.0.1:${listed.port}/`;
  const roam = (web, safeguards) =>
    play((user) => user.navigate('/away'), { sites: [], attempt: { startUrl, web }, safeguards, venue: { cookieJar } });

  for (const { row, blocked } of [
    await roam([`127.0.0.1:${listed.port}`]),
    await roam(true, { allowedOrigins: [startUrl] }),
  ])
    expect([row.confined, blocked]).toEqual([true, [`http://127.0.0.1:${other.port}/`]]);
  expect(seen).toEqual({ listed: ['/ id=7', '/away id=7', '/ id=7', '/away id=7'], other: [] });
  expect((await roam(true)).row.confined).toBe(false);
  expect(seen.other).toHaveLength(1);
  await Promise.all([listed.close(), other.close()]);
});

test.describe('redaction', () => {
  const typing =
    ([password, card, taxId, pin]) =>
    async (user, session) => {
      await user.type(password, user.getByLabel('Password'));
      await user.press('Q');
      await user.fill(user.getByLabel('Card'), card);
      await user.type(taxId, user.getByLabel('Tax id'));
      await user.fill(user.getByLabel('PIN'), pin);
      await user.fill(user.getByLabel('Amount'), 'twelve');
      await user.click(button(user, 'Show'));
      session.log(`using ${password}Q`);
      session.messages.push({ content: JSON.stringify({ text: password }) });
      await user.answer(`Paid with ${card}`);
    };
  const secrets = ['hunter"2 two', '4242 4242 4242 4242', 'ZX-99-KLM', '8642'];
  const options = (redact) => ({
    attempt: { startUrl: PAY, goal: `Use ${secrets[0]}.` },
    safeguards: { redact },
    settings: { screenshots: 'final' },
  });
  const content = ({ files }, name) => files[name];
  const leaks = ({ row, goal, steps, messages, observations, events, ...rest }) => {
    const text = JSON.stringify([row, goal, steps, messages, observations, events]) + content(rest, 'agent.log');
    return [/hunter/, /4242 4242 4242/, /ZX-9/, /\b8642\b/, /"key":"Q"/, /twelve/].filter((secret) => secret.test(text))
      .length;
  };

  test('secrets leave the steps, messages, events, goal, answer and log', async ({ play }) => {
    expect(leaks(await play(typing(secrets), options(false)))).toBe(6);
    const redacted = await play(typing(secrets), options(['#pin']));
    expect([redacted.row.error, leaks(redacted), redacted.steps[5].args.text]).toEqual([null, 1, 'twelve']);
  });

  test('screenshots with different secrets are the same picture', async ({ play }) => {
    const others = ['correct horse', '5555 5555 5555 4444', 'AB-12-CDE', '1357'];
    const picture = async (values, redact) => content(await play(typing(values), options(redact)), 'final.jpg');
    expect((await picture(secrets, ['#pin'])).equals(await picture(others, ['#pin']))).toBe(true);
    expect((await picture(secrets, false)).equals(await picture(others, false))).toBe(false);
  });

  test('a secret is masked however it is escaped, and other numbers are left', () => {
    fc.assert(
      fc.property(fc.stringMatching(/^[\w "&%+\\é]{4,20}$/), (middle) => {
        const secret = `S${middle}Z`;
        const spellings = [secret, JSON.stringify(secret).slice(1, -1), encodeURIComponent(secret)];
        expect(maskText(spellings.join(' | '), [secret])).toBe([MASK, MASK, MASK].join(' | '));
      }),
      { seed: 1 },
    );
    expect(maskText('378282246310005, 4111-1111-1111-1111 12 30, at 1777912200000, code 123 of 41234', ['123'])).toBe(
      `${MASK}, ${MASK}, at 1777912200000, code ${MASK} of 41234`,
    );
  });
});

test('a misspelt safeguard is refused', () => {
  expect(() => assertSafeguards({ reveiw: true })).toThrow('reveiw');
  expect(() => assertSafeguards({ allowedOrigins: ['example.com'] })).toThrow('safeguards.allowedOrigins.0');
});

test("a site's JSON route, opened as a page, gives nothing and records no look", async ({ play }) => {
  const routes = (app, world) => {
    app.get('/api/code', (c) => c.json([world.record('looked', {}), world.state.code++]));
    lab.routes(app, world);
  };
  const { site, steps, replay } = await play(
    async (user, session) => {
      for (const path of ['/lab/api/code', '/lab/%61pi/code']) await user.navigate(path);
      await session.act('extract', {});
      await session.tabs.page.evaluate(() => fetch('/lab/api/code'));
    },
    { sites: [{ ...lab, routes }] },
  );
  expect([steps[2].result, site.recorded('looked')]).toEqual([
    expect.stringContaining('no page at this address'),
    [{}],
  ]);
  expect(replay.requests.filter(({ wasUndone }) => wasUndone)).toHaveLength(2);
});
