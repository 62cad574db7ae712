import { runFamily, test } from '../../../fixtures/index.ts';
import { gomail } from '../../../sites/gomail/index.ts';
import { topwork } from '../../../sites/topwork/index.ts';
import { invite, makeOffer, message } from './hiring.ts';
import { referredFreelancer } from './kinds.ts';

test('approach a freelancer whom a mail recommends', {
  tag: ['@generated', '@held-out', '@hard', '@multi-tab', '@forms', '@search'],
}, async ({ trial }) => {
  await runFamily(trial, {
    on: [await trial.open(topwork), await trial.open(gomail)],
    jobs: [message, makeOffer, invite],
    pointing: [referredFreelancer],
    conditional: 0.25,
    impossible: 0.12,
    decoys: 2,
  });
});
