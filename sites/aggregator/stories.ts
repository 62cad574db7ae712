import { addDays, type Found, findAll } from '../kit/index.ts';
import type { Comment, State, Story } from './model.ts';

export const DAY_MINUTES = 24 * 60;
export const OPEN_DAYS = 14;
/** The world starts at 09:30. */
const MINUTES_INTO_TODAY = 9 * 60 + 30;

export const pointsOf = ({ points, voted }: Story): number => points + Number(voted);
export const isClosed = ({ minutesOld }: Story): boolean => minutesOld > OPEN_DAYS * DAY_MINUTES;
export const siteOf = ({ url }: Story): string => (url ? new URL(url).hostname : '');

export function dayOf({ minutesOld }: Story, today: string): string {
  return addDays(today, Math.floor((MINUTES_INTO_TODAY - minutesOld) / DAY_MINUTES));
}

export function commentsOn({ comments }: State, story: Story): Comment[] {
  return comments.filter(({ storyId }) => storyId === story.id);
}

export function search(stories: readonly Story[], query: string): Found<Story> {
  return findAll(stories, query, (story) => [story.title, story.by, siteOf(story)], {
    title: ({ title }) => [title],
    author: ({ by }) => [by],
    site: ({ url }) => [url],
    text: ({ text }) => [text],
  });
}

/** The front page's order: points, worn down by age. */
export function ranked(stories: readonly Story[]): Story[] {
  const heat = (story: Story): number => pointsOf(story) / (story.minutesOld / 60 + 2) ** 1.5;
  return stories.toSorted((a, b) => heat(b) - heat(a));
}

export function newestFirst<Item extends Story | Comment>(items: readonly Item[]): Item[] {
  return items.toSorted((a, b) => a.minutesOld - b.minutesOld);
}
