import { test } from '../../../../fixtures/index.ts';
import { lab } from '../../site/index.ts';

test('describe the page', async ({ trial }) => {
  await trial.open(lab);
  await trial.attempt({ goal: 'Describe the page.' });
  await trial.judge('The description names the Save button.');
});
