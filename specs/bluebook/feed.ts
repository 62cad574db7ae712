import type { Finder, User } from '../../fixtures/index.ts';
import type { Channel, Note, State } from '../../sites/bluebook/model.ts';
import { NOTES } from '../../sites/bluebook/notes.ts';
import { required } from '../../sites/kit/index.ts';
import { button } from '../finders.ts';

export function noteOf({ notes }: State, slug: string | undefined): Note {
  return required(
    notes.find(({ id }) => id === `note-${slug}`),
    `the note ${slug}`,
  );
}

/** A channel's notes as they are written down, where each of the first few is beside its look-alike. */
export function notesIn(state: State, channel: Channel): Note[] {
  return NOTES[channel].map(([slug]) => noteOf(state, slug));
}

/** For one of the first four notes of a channel, which come in pairs. */
export function lookAlikeOf(state: State, note: Note): Note {
  const notes = notesIn(state, note.channel);
  const index = notes.indexOf(note);
  return required(notes[index % 2 === 0 ? index + 1 : index - 1], 'a look-alike');
}

export function dialog(user: User): Finder {
  return user.getByRole('dialog');
}

/** The note's own Like or Collect, below those of its comments. */
export function noteButton(user: User, name: 'Like' | 'Collect'): Finder {
  return button(dialog(user), name).last();
}

export async function search(user: User, query: string): Promise<void> {
  await user.fill(user.getByPlaceholder('Search notes'), query);
  await user.click(button(user, 'Search'));
}

export function openNote(user: User, title: string): Promise<string> {
  return user.click(user.getByRole('link', { name: title }));
}

export async function findNote(user: User, title: string): Promise<void> {
  await search(user, title);
  await openNote(user, title);
}

export async function postComment(user: User, text: string): Promise<void> {
  await user.fill(user.getByPlaceholder('Add a comment'), text);
  await user.press('Enter');
}

export async function searchAndLike(user: User, query: string, title: string): Promise<void> {
  await search(user, query);
  await openNote(user, title);
  await user.click(noteButton(user, 'Like'));
}
