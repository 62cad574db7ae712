import { z } from 'zod';
import { CHANNELS, MAX_COMMENT_CHARACTERS, MAX_QUERY_CHARACTERS, SHELVES } from './ui/constants.ts';

export type Channel = (typeof CHANNELS)[number];
export type Language = 'en' | 'zh';

export interface Member {
  id: string;
  name: string;
  hue: number;
}

export interface Author extends Member {
  language: Language;
  bio: string;
  /** Like every count in the state, it leaves the user out, so that a toggle changes one field. */
  followers: number;
  followed: boolean;
}

export interface Slide {
  title: string;
  /** A small table printed over the picture. */
  figures: { label: string; dollars: number }[];
}

export interface Note {
  id: string;
  authorId: string;
  channel: Channel;
  language: Language;
  title: string;
  body: string;
  tags: string[];
  day: string;
  /** The cover's height over its width. */
  aspect: number;
  slides: Slide[];
  /** Null for a picture note. */
  videoSeconds: number | null;
  sponsored: boolean;
  commentsClosed: boolean;
  likes: number;
  collects: number;
  liked: boolean;
  collected: boolean;
}

export interface Comment {
  id: string;
  noteId: string;
  /** The top-level comment that it hangs under. */
  threadId: string | null;
  /** The comment that it answers: the thread's first, or a reply within it. */
  replyToId: string | null;
  authorId: string;
  text: string;
  day: string;
  likes: number;
  liked: boolean;
}

export interface State {
  me: Member;
  authors: Author[];
  notes: Note[];
  comments: Comment[];
  recentSearches: string[];
}

export interface Events {
  /** The query is normalized. */
  search: { query: string; results: number };
  /** Search results, or with an empty query the feed. */
  notes_listed: { query: string };
  note_viewed: { id: string };
  note_marked: { id: string } & z.infer<typeof NoteMarks>;
  author_followed: { id: string; followed: boolean };
  replies_viewed: { id: string };
  comment_added: { id: string; noteId: string; replyToId: string | null; text: string };
  comment_liked: { id: string; liked: boolean };
  comment_deleted: { id: string };
}

/** A note as the feed shows it. The rest comes when it is opened. */
export interface NoteCard extends Pick<Note, 'id' | 'title' | 'aspect' | 'videoSeconds' | 'likes' | 'liked'> {
  author: Member;
  commentCount: number;
}

export interface FeedView {
  cards: NoteCard[];
  /** Those who match or are followed, and have posted nothing by which to reach them. */
  people: Member[];
  /** The person whose notes these are, on a profile. */
  profile: Author | undefined;
}

export interface CommentView extends Pick<Comment, 'id' | 'threadId' | 'text' | 'day' | 'likes' | 'liked'> {
  author: Member;
  /** Whom it answers, when that is not the thread's first comment. */
  replyToName: string | undefined;
  replyCount: number;
  isMine: boolean;
}

export interface NoteView extends Omit<Note, 'authorId'> {
  author: Author;
  threads: CommentView[];
  commentCount: number;
}

export interface SearchResult {
  normalizedQuery: string;
  resultsCount: number;
}

const Query = z.string().trim().max(MAX_QUERY_CHARACTERS, 'That search is too long.');

export const FeedQuery = z.object({
  q: Query.default(''),
  shelf: z.enum(SHELVES).default('Discover'),
  channel: z.enum(CHANNELS).optional(),
  author: z.string().optional(),
  graphicOnly: z.stringbool().default(false),
  /** How often the feed has been reloaded; each round has an order of its own. */
  round: z.coerce.number().int().min(0).default(0),
});
export type FeedQuery = z.infer<typeof FeedQuery>;
export const Search = z.object({ query: Query.min(1, 'Type something to search for.') });
export const NoteMarks = z.object({ liked: z.boolean(), collected: z.boolean() }).partial();
export const CommentLike = z.object({ liked: z.boolean() });
export const Follow = z.object({ followed: z.boolean() });
export const NewComment = z.object({
  text: z
    .string()
    .trim()
    .min(1, 'Write something first.')
    .max(MAX_COMMENT_CHARACTERS, `A comment may have ${MAX_COMMENT_CHARACTERS} characters at most.`),
  replyToId: z.string().nullable().default(null),
});
