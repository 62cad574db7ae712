import { matchesWords, Random, required } from '../kit/index.ts';
import type { Author, Comment, CommentView, FeedQuery, FeedView, Member, Note, NoteView, State } from './model.ts';

export function normalized(query: string): string {
  return query.normalize('NFKC').toLowerCase().replace(/\s+/g, ' ').trim();
}

export function authorOf({ authors }: State, { authorId }: Note | Comment): Author {
  return required(
    authors.find(({ id }) => id === authorId),
    `the author ${authorId}`,
  );
}

/** Chinese has no spaces, so a word may stand anywhere in the text. */
function holds(texts: string[], query: string): boolean {
  const text = normalized(texts.join(' '));
  return normalized(query)
    .split(/[ ,]/)
    .every((word) => text.includes(word.replace(/^[#@]/, '')) || (/[a-z]/.test(word) && matchesWords(word, text)));
}

export function matchesQuery(state: State, note: Note, query: string): boolean {
  return holds([note.title, note.body, ...note.tags, note.channel, authorOf(state, note).name], query);
}

export function feedView(state: State, query: FeedQuery): FeedView {
  const isOnShelf = (note: Note): boolean =>
    ({ Discover: true, Following: authorOf(state, note).followed, Collected: note.collected, Liked: note.liked })[
      query.shelf
    ];
  const ordered = query.round === 0 ? state.notes : new Random(query.round, 'feed').shuffle(state.notes);
  const cards = ordered
    .filter((note) => isOnShelf(note) && matchesQuery(state, note, query.q))
    .filter((note) => !query.channel || note.channel === query.channel)
    .filter((note) => !query.author || note.authorId === query.author)
    .filter((note) => !query.graphicOnly || note.videoSeconds === null)
    .map((note) => {
      const { id, title, aspect, videoSeconds, liked } = note;
      const counts = { likes: note.likes + Number(liked), commentCount: commentsOn(state, note).length };
      return { id, title, aspect, videoSeconds, liked, author: memberOf(state, note), ...counts };
    });
  const profile = state.authors.find(({ id }) => id === query.author);
  const isWanted = ({ name, followed }: Author): boolean =>
    query.q ? holds([name], query.q) : query.shelf === 'Following' && followed;
  const people = state.authors
    .filter((author) => isWanted(author) && state.notes.every(({ authorId }) => authorId !== author.id))
    .map(({ id, name, hue }) => ({ id, name, hue }));
  return { cards, people, profile: profile && authorView(profile) };
}

export function noteView(state: State, note: Note): NoteView {
  const comments = commentsOn(state, note);
  return {
    ...note,
    likes: note.likes + Number(note.liked),
    collects: note.collects + Number(note.collected),
    author: authorView(authorOf(state, note)),
    threads: comments.filter(({ threadId }) => threadId === null).map((comment) => commentView(state, comment)),
    commentCount: comments.length,
  };
}

export function commentView(state: State, comment: Comment): CommentView {
  const { id, threadId, replyToId, text, day, liked } = comment;
  const answered = replyToId === threadId ? undefined : state.comments.find((other) => other.id === replyToId);
  return {
    ...{ id, threadId, text, day, liked },
    likes: comment.likes + Number(liked),
    author: memberOf(state, comment),
    replyToName: answered && memberOf(state, answered).name,
    replyCount: state.comments.filter((other) => other.threadId === id).length,
    isMine: comment.authorId === state.me.id,
  };
}

function authorView(author: Author): Author {
  return { ...author, followers: author.followers + Number(author.followed) };
}

function commentsOn({ comments }: State, note: Note): Comment[] {
  return comments.filter(({ noteId }) => noteId === note.id);
}

function memberOf(state: State, written: Note | Comment): Member {
  const { id, name, hue } = written.authorId === state.me.id ? state.me : authorOf(state, written);
  return { id, name, hue };
}
