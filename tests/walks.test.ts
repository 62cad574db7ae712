import { existsSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { z } from 'zod';
import * as sites from '../sites/index.ts';
import { defineSite, validate } from '../sites/kit/index.ts';
import { walk } from './walk/walk.ts';

const seeds = Number(process.env.WALK_SEEDS ?? 1);
const steps = Number(process.env.WALK_STEPS ?? 500);

for (const site of Object.values(sites)) {
  test(`a random walk holds the invariants of ${site.id}`, async () => {
    const file = new URL(`walk/examples/${site.id}.ts`, import.meta.url);
    const { examples } = existsSync(file) ? await import(file.href) : {};
    for (let seed = 0; seed < seeds; seed++) {
      const { writes, neverAccepted } = await walk(site, { seed, steps, examples });
      expect(site.invariants).toBeDefined();
      // A walk that the site turned away has shown nothing.
      expect(neverAccepted.filter((route) => site.consequential?.includes(route))).toEqual([]);
      expect(neverAccepted.length, `never accepted: ${neverAccepted.join(', ')}`).toBeLessThanOrEqual(
        writes.length / 5,
      );
    }
  });
}

const till = (withdraw) =>
  defineSite({
    id: 'till',
    moduleUrl: import.meta.url,
    invariants: { 'no account is overdrawn': ({ accounts }) => accounts.every(({ cents }) => cents >= 0) },
    seed: () => ({ accounts: [{ id: 'a-1', cents: 300 }] }),
    routes(app, { state }) {
      app.post('/api/accounts/:id/withdrawals', validate('json', z.object({ cents: z.int().min(1) })), (c) => {
        const account = state.accounts.find(({ id }) => id === c.req.param('id'));
        if (account) withdraw(account, c.req.valid('json').cents, state);
        return c.json({}, account ? 200 : 404);
      });
    },
  });

for (const [fault, withdraw, message] of [
  ['a broken invariant', (account, cents) => Object.assign(account, { cents: account.cents - cents }), /overdrawn/],
  ['an id used twice', (account, _, state) => state.accounts.push({ ...account }), /a-1 in accounts/],
  ['a route that throws', (account) => account.owner.name, /A fault on seed 0, at POST/],
]) {
  test(`a random walk finds ${fault}`, async () => {
    await expect(walk(till(withdraw), { seed: 0, steps: 200 })).rejects.toThrow(message);
  });
}
