import { runFamily, test } from '../../../fixtures/index.ts';
import { techforum } from '../../../sites/techforum/index.ts';
import { deal } from '../../chance.ts';
import { commentOn, likeComment, replyTo } from './operations.ts';
import { commentLikes } from './questions.ts';

test('take part in the comments, where they are open', { tag: ['@generated', '@medium', '@search', '@forms'] }, async ({
  trial,
}) => {
  const forum = await trial.open(techforum, { arrange: ({ answers }) => deal(trial, answers, ['commentsLocked']) });
  await runFamily(trial, {
    on: [forum],
    jobs: [commentOn, commentOn, replyTo, replyTo, likeComment, commentLikes],
    pointing: ['name', 'superlative'],
    impossible: 0.2,
    decoys: 2,
  });
});
