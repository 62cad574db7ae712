import { test as base, defineApp } from '../../../../fixtures/index.ts';
import { lab } from '../../site/index.ts';

console.log('A spec may print as it loads.');

const test = base.extend({
  word: ['plain', { option: true }],
  site: async ({ trial }, use) => use(await trial.open(lab)),
});

test.describe('codes', { tag: '@easy' }, () => {
  test.use({ word: 'chosen' });
  test.beforeEach(({ site }) => void site.state.notes.pop());

  test('one of many @mine', async ({ trial, site, word }) => {
    await test.step('a step', () => undefined);
    await trial.attempt({ goal: `${word} ${site.state.notes.length} ${site.pick(['a', 'b'])}` });
  });
});

test('on an application', async ({ trial }) => {
  const reset = () => process.exit(3);
  await trial.open(defineApp({ id: 'shop', url: 'http://localhost:1/', reset }));
});

test('with a page', ({ page }) => page.title());
test.skip('put off', ({ trial }) => trial.attempt({ goal: 'Never.' }));
