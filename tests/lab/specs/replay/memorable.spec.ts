import { expect, test } from '../../../../fixtures/index.ts';
import { lab } from '../../site/index.ts';

test('do the same on every seed', async ({ trial }) => {
  const site = await trial.open(lab);
  await trial.attempt({
    goal: 'Wipe the notes.',
    mayChange: { notes: true },
    reference: (user) => user.click(user.getByRole('button', { name: 'Wipe' })),
    workflow: (user) => user.click(user.locator('#wipe-button')),
  });
  await trial.check('wiped', () => expect(site).toHaveEvent('wiped'));
});
