import { runFamily, test } from '../../../fixtures/index.ts';
import { gomail } from '../../../sites/gomail/index.ts';
import { addLabel, archive, star, trash, unarchive } from './filing.ts';

test('star, file and label conversations', { tag: ['@generated', '@hard', '@search', '@filters'] }, async ({
  trial,
}) => {
  await runFamily(trial, {
    on: [await trial.open(gomail)],
    jobs: [star, archive, unarchive, trash, addLabel],
    pointing: ['name', 'property', 'superlative', 'all'],
    decoys: 2,
  });
});
