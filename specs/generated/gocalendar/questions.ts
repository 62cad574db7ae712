import { defineQuestion, say, type User } from '../../../fixtures/index.ts';
import type { Answer, Guest } from '../../../sites/gocalendar/model.ts';
import { required } from '../../../sites/kit/index.ts';
import { type Entry, entries, isPlain } from './kinds.ts';

const marked = (user: User, note: string) => user.getByRole('dialog').getByRole('listitem').filter({ hasText: note });
const nameMarked = (user: User, note: string): Promise<string> => marked(user, note).locator('span').last().text();
const whoSaid = ({ event }: Entry, said: Answer): Guest[] => event.guests.filter(({ answer }) => answer === said);

export const organizer = defineQuestion(entries, {
  about: 'the organizer',
  fits: ({ target }) => isPlain(target) && target.event.answer !== null && !target.shown.repeats,
  says: ({ it }) => [say`who organizes ${it}?`, say`who is the organizer of ${it}?`],
  answer: ({ target }) => ({ kind: 'text', value: target.event.organizer.name }),
  read: (user) => nameMarked(user, 'Organizer'),
});

export const decliner = defineQuestion(entries, {
  about: 'who declined',
  fits: ({ target }) => isPlain(target) && whoSaid(target, 'no').length === 1,
  says: ({ it }) => [say`which guest has declined ${it}?`, say`who said no to ${it}?`],
  answer: ({ target }) => ({ kind: 'text', value: required(whoSaid(target, 'no')[0], 'a guest').name }),
  read: (user) => nameMarked(user, 'Declined'),
});

export const guestsGoing = defineQuestion(entries, {
  about: 'the number of guests who are going',
  fits: ({ target }) => isPlain(target) && !target.event.answer && whoSaid(target, 'yes').length > 0,
  says: ({ it }) => [
    say`how many guests have said yes to ${it}, not counting me?`,
    say`apart from me, how many people are marked as going to ${it}?`,
  ],
  answer: ({ target }) => ({ kind: 'number', value: whoSaid(target, 'yes').length }),
  read: (user) => marked(user, 'Going').count(),
});
