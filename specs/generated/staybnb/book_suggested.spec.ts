import { runFamily, test } from '../../../fixtures/index.ts';
import { gomail } from '../../../sites/gomail/index.ts';
import { staybnb } from '../../../sites/staybnb/index.ts';
import { suggestedStay } from './kinds.ts';
import { askHost, bookStay } from './operations.ts';

test('book a stay that is named, here or in a mail', {
  tag: ['@generated', '@very-hard', '@multi-tab', '@date-picker', '@checkout'],
}, async ({ trial }) => {
  await runFamily(trial, {
    on: [await trial.open(staybnb), await trial.open(gomail)],
    jobs: [bookStay, askHost, bookStay],
    pointing: ['name', suggestedStay],
    conditional: 0.25,
    impossible: 0.2,
    decoys: 2,
  });
});
