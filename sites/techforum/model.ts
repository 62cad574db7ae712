import { z } from 'zod';
import { FEEDS, TOPICS } from './ui/constants.ts';

export type Topic = (typeof TOPICS)[number];
export type Feed = (typeof FEEDS)[number];
type Vote = 'up' | 'down' | null;

export interface Member {
  id: string;
  name: string;
  headline: string;
}

export interface Question {
  id: string;
  title: string;
  detail: string;
  topic: Topic;
  authorId: string;
  day: string;
  views: number;
  followed: boolean;
}

interface Writing {
  id: string;
  authorId: string;
  day: string;
  text: string;
}

export interface Answer extends Writing {
  questionId: string;
  accepted: boolean;
  /** Other members' upvotes; the user's own is in `vote`. */
  upvotes: number;
  vote: Vote;
  commentsLocked: boolean;
}

export interface Comment extends Writing {
  answerId: string;
  /** The top-level comment that it sits under, and the comment that it answers. Both are null at the top level. */
  threadId: string | null;
  replyToId: string | null;
  /** Other members' likes. */
  likes: number;
  liked: boolean;
}

export interface Collection {
  id: string;
  name: string;
  isPrivate: boolean;
  answerIds: string[];
}

interface Share {
  id: string;
  answerId: string;
  memberId: string;
  note: string;
}

export interface Column {
  id: string;
  title: string;
  author: string;
  day: string;
  paragraphs: string[];
}

export interface State {
  signedIn: boolean;
  members: Member[];
  /** In the order of the home feed. */
  questions: Question[];
  /** A question's accepted answer comes before its others. */
  answers: Answer[];
  comments: Comment[];
  collections: Collection[];
  shares: Share[];
  columns: Column[];
}

export interface Events {
  searched: { query: string };
  question_viewed: { id: string };
  question_asked: { id: string };
  question_followed: { id: string; followed: boolean };
  answer_posted: { id: string };
  answer_voted: { id: string; vote: Vote };
  answer_shared: Share;
  collection_changed: { id: string };
  comments_viewed: { answerId: string };
  replies_viewed: { threadId: string };
  comment_posted: { id: string };
  comment_liked: { id: string; liked: boolean };
  comment_deleted: { id: string };
  session_changed: { signedIn: boolean };
}

const text = (what: string, max: number) =>
  z.string().trim().min(1, `Write ${what} first.`).max(max, `Keep it under ${max} characters.`);
const optionalText = z.string().trim().max(2000, 'Keep it under 2000 characters.');

export const FeedQuery = z.object({
  feed: z.enum(FEEDS).catch('For you'),
  from: z.coerce.number().int().min(0).catch(0),
});
export const CommentQuery = z.object({ show: z.enum(['preview', 'top', 'newest']) });
export const NewQuestion = z.object({
  title: text('a question', 160),
  detail: optionalText,
  topic: z.enum(TOPICS, 'Choose a topic.'),
});
export const NewAnswer = z.object({ text: text('an answer', 5000) });
export const NewComment = z.object({ text: text('a comment', 1000), replyToId: z.string().optional() });
export const NewShare = z.object({ memberId: z.string('Choose who to send it to.'), note: optionalText });
export const NewCollection = z.object({ name: text('a name', 60), isPrivate: z.boolean(), answerId: z.string() });
export const VoteEdit = z.object({ vote: z.enum(['up', 'down']).nullable() });
export const Switch = z.object({ on: z.boolean() });
