import { runFamily, test } from '../../../fixtures/index.ts';
import { vidhub } from '../../../sites/vidhub/index.ts';
import { deal } from '../../chance.ts';
import { commentOn, likeComment, replyTo } from './operations.ts';

test('comment and reply, where that is allowed', { tag: ['@generated', '@medium', '@forms'] }, async ({ trial }) => {
  const site = await trial.open(vidhub, { arrange: ({ videos }) => deal(trial, videos, ['allowsComments']) });
  await runFamily(trial, {
    on: [site],
    jobs: [commentOn, commentOn, replyTo, likeComment],
    pointing: ['name', 'property', 'superlative'],
    impossible: 0.2,
    decoys: 2,
  });
});
