import { expect, test } from '../../../../fixtures/index.ts';
import { lab } from '../../site/index.ts';

test('report a code that each seed changes', { tag: '@held-out' }, async ({ trial }) => {
  const site = await trial.open(lab);
  await trial.attempt({
    goal: 'Tell me the code.',
    reference: async (user) => {
      await user.click(user.getByRole('link', { name: 'Code', exact: true }));
      await user.answer(await user.getByText('The code is').text());
    },
  });
  await trial.check('reports the code', () => expect(trial).toHaveAnswer({ kind: 'number', value: site.state.code }));
});
