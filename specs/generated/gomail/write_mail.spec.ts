import { runFamily, test } from '../../../fixtures/index.ts';
import { gomail } from '../../../sites/gomail/index.ts';
import { forward, reply, scheduleMail } from './writing.ts';

test('answer, forward and schedule mail', {
  tag: ['@generated', '@medium', '@forms', '@autocomplete', '@search'],
}, async ({ trial }) => {
  await runFamily(trial, {
    on: [await trial.open(gomail)],
    jobs: [reply, forward, scheduleMail],
    pointing: ['name', 'property', 'superlative'],
  });
});
