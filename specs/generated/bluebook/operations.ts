import { defineOperation, expect, say } from '../../../fixtures/index.ts';
import { noteButton, postComment } from '../../bluebook/feed.ts';
import { dictated } from '../../messages.ts';
import { notes } from './kinds.ts';

export const like = defineOperation(notes, {
  done: 'the note is liked',
  fits: ({ target }) => !target.liked,
  says: ({ it }) => [say`like ${it}`, say`give a like to ${it}`],
  play: (user) => user.click(noteButton(user, 'Like')),
  check: ({ target }) => expect(target.liked).toBe(true),
  mayChange: ({ target }) => ({ notes: { edit: { [target.id]: ['liked'] } } }),
});

export const collect = defineOperation(notes, {
  done: 'the note is collected',
  fits: ({ target }) => !target.collected,
  says: ({ it }) => [say`collect ${it}`, say`add ${it} to my collected notes`],
  play: (user) => user.click(noteButton(user, 'Collect')),
  check: ({ target }) => expect(target.collected).toBe(true),
  mayChange: ({ target }) => ({ notes: { edit: { [target.id]: ['collected'] } } }),
});

const REMARKS = [
  'I needed this today.',
  'Would you do it the same way again?',
  'Sending this to my sister.',
  'Please post an update next month.',
  'The first picture won me over.',
];

export const commentOn = defineOperation(notes, {
  done: 'the comment is posted',
  fits: ({ target }) => !target.commentsClosed,
  values: ({ random }) => random.pick(REMARKS),
  says: ({ it, values }) => [say`comment "${values}" on ${it}`, say`post the comment "${values}" under ${it}`],
  play: (user, { values }) => postComment(user, values),
  check({ target, values, added }) {
    const posted = added('comments').filter(({ noteId, threadId }) => noteId === target.id && threadId === null);
    expect(posted.map(({ text }) => text)).toSay(dictated(values));
  },
  mayChange: () => ({ comments: { add: 1 } }),
});
