import { runFamily, test } from '../../../fixtures/index.ts';
import { gomail } from '../../../sites/gomail/index.ts';
import { vidhub } from '../../../sites/vidhub/index.ts';
import { mailedVideo } from './kinds.ts';
import { exactViews, notesPage, uploadDay } from './questions.ts';

test('look up a fact about a video', { tag: ['@generated', '@hard', '@retrieval', '@hover', '@multi-tab'] }, async ({
  trial,
}) => {
  await runFamily(trial, {
    on: [await trial.open(vidhub), await trial.open(gomail)],
    jobs: [exactViews, uploadDay, notesPage],
    pointing: ['name', 'property', 'superlative', mailedVideo],
    decoys: 2,
  });
});
