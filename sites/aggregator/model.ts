import { z } from 'zod';
import { textarea } from '../kit/index.ts';

export interface Member {
  /** The handle. */
  id: string;
  joined: string;
  karma: number;
  about: string;
}

interface Item {
  id: string;
  by: string;
  /** Counted back from the world's start, so that ranks and ages hold still during a trial. */
  minutesOld: number;
  /** A comment, a question, or what the reader shows of a link. A blank line starts a paragraph. */
  text: string;
  voted: boolean;
}

export interface Story extends Item {
  title: string;
  /** Empty for a question. */
  url: string;
  /** Without the user's own vote. */
  points: number;
  hidden: boolean;
}

export interface Comment extends Item {
  storyId: string;
  parentId: string | null;
}

export interface State {
  me: string;
  members: Member[];
  stories: Story[];
  comments: Comment[];
}

export type ListName = 'top' | 'new' | 'ask' | 'past' | 'hidden';

export interface Events {
  list_viewed: { list: ListName; page: number };
  searched: { query: string };
  discussion_viewed: { storyId: string };
  article_read: { storyId: string };
  member_viewed: { id: string };
  vote_changed: { id: string; voted: boolean };
  hiding_changed: { storyId: string; hidden: boolean };
  comment_posted: { id: string; storyId: string };
  story_submitted: { id: string };
  item_deleted: { id: string };
}

/** The page that a button returns to. */
export const Return = z.object({
  back: z
    .string()
    .regex(/^\/aggregator\/[!-~]*$/)
    .catch('/aggregator/'),
});

export const CommentForm = z.object({
  text: textarea().min(1, 'Write something first.').max(2000, 'A comment may have 2,000 characters at most.'),
});

export const StoryForm = z
  .object({
    title: z.string().trim().min(1, 'A story needs a title.').max(90, 'A title may have 90 characters at most.'),
    url: z.union([z.literal(''), z.url({ protocol: /^https?$/, error: 'Give a full address, from https:// on.' })]),
    text: textarea().max(4000, 'The text may have 4,000 characters at most.'),
  })
  .refine(({ url, text }) => url || text, 'Give a link or some text.');
