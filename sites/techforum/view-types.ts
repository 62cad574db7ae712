import type { Answer, Collection, Column, Comment, Feed, Member, Question, Topic } from './model.ts';

/** An answer with its question's title, as every list shows it. */
export interface Post extends Pick<Answer, 'id' | 'questionId' | 'day' | 'text' | 'accepted' | 'upvotes' | 'vote'> {
  title: string;
  topic: Topic;
  answerCount: number;
  author: Member;
  commentCount: number;
  collected: boolean;
}

export interface FeedBatch {
  posts: Post[];
  hasMore: boolean;
}

export interface CommentView extends Pick<Comment, 'id' | 'threadId' | 'day' | 'text' | 'likes' | 'liked'> {
  author: Member;
  replyTo: string | undefined;
  replyCount: number;
  byAnswerAuthor: boolean;
  isMine: boolean;
}

export interface CommentList {
  locked: boolean;
  comments: CommentView[];
}

export interface QuestionRow extends Pick<Question, 'id' | 'title' | 'topic' | 'day' | 'views'> {
  answerCount: number;
}

export interface CollectionChoice extends Omit<Collection, 'answerIds'> {
  size: number;
  holdsAnswer: boolean;
}

export interface CollectionView extends Omit<Collection, 'answerIds'> {
  posts: Post[];
}

export interface Deed {
  summary: string;
  quote: string;
  questionId: string;
  title: string;
}

export type ColumnTeaser = Omit<Column, 'paragraphs'>;

export type Content =
  | { kind: 'feed'; feed: Feed; batch: FeedBatch; unanswered: QuestionRow[] }
  | { kind: 'posts'; heading: string; summary: string; query?: string; posts: Post[]; unanswered?: QuestionRow[] }
  | { kind: 'questions'; questions: QuestionRow[] }
  | { kind: 'question'; question: Question; asker: string; posts: Post[] }
  | { kind: 'topics'; topics: { name: Topic; questionCount: number }[] }
  | { kind: 'columns' }
  | { kind: 'column'; column: Column }
  | { kind: 'collections'; collections: CollectionView[] }
  | { kind: 'activity'; deeds: Deed[] };

export type ContentOf<Kind extends Content['kind']> = Extract<Content, { kind: Kind }>;

export interface PageView {
  user: Member;
  signedIn: boolean;
  columns: ColumnTeaser[];
  content: Content;
}
