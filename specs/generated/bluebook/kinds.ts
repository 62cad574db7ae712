import { defineKind, expect, say } from '../../../fixtures/index.ts';
import { bluebook } from '../../../sites/bluebook/index.ts';
import { authorOf } from '../../../sites/bluebook/views.ts';
import { findNote } from '../../bluebook/feed.ts';

export const notes = defineKind(bluebook, {
  noun: 'note',
  all: ({ state }) => state.notes,
  name: ({ title }) => [say`the note "${title}"`, say`the note titled "${title}"`],
  open: (user, { target }) => findNote(user, target.title),
  seen: ({ site, target }) => expect(site).toHaveEvent('note_viewed', { id: target.id }),
  properties: {
    author: { of: (note, { state }) => authorOf(state, note).name, says: (one, name) => [say`${one} by ${name}`] },
    channel: {
      of: ({ channel }) => channel,
      says: (one, channel) => [say`${one} in the ${channel} channel`],
      always: true,
    },
  },
  orderings: {
    likes: { of: ({ likes, liked }) => likes + Number(liked), most: (one) => [say`the most liked ${one}`] },
  },
});
