import { test } from '../../../../fixtures/index.ts';
import { lab } from '../../site/index.ts';

for (const word of ['first', 'first again'])
  test(`say ${word}`, async ({ trial }) => {
    await trial.open(lab);
    await trial.attempt({ goal: `Say "${word}".`, reference: (user) => user.answer(word) });
    await trial.check('says it', () => trial.answer === word);
  });
