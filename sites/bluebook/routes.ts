import type { Hono } from 'hono';
import { found, Random, refuse, validate, type World } from '../kit/index.ts';
import {
  type Comment,
  CommentLike,
  type Events,
  FeedQuery,
  Follow,
  NewComment,
  type Note,
  NoteMarks,
  Search,
  type SearchResult,
  type State,
} from './model.ts';
import { picture } from './pictures.ts';
import { commentView, feedView, matchesQuery, normalized, noteView } from './views.ts';

const MAX_RECENT_SEARCHES = 8;

export function routes(app: Hono, world: World<State, Events>): void {
  const { state, record } = world;
  const noteWith = (id: string): Note => found(state.notes, id, 'This note is no longer available.');
  const commentWith = (id: string): Comment => found(state.comments, id, 'This comment has been deleted.');

  app.get('/', (c) => c.html(world.page({ title: 'Jotfinch: notes on everyday life', data: state.me })));
  app.get('/api/feed', validate('query', FeedQuery), (c) => {
    const query = c.req.valid('query');
    record('notes_listed', { query: normalized(query.q) });
    return c.json(feedView(state, query));
  });

  app.get('/pictures/:id/:slide{\\d+}', (c) => {
    const note = noteWith(c.req.param('id'));
    const slide = Number(c.req.param('slide'));
    if (!note.slides[slide]) refuse('There is no such picture.', 404);
    const svg = picture(note, slide, new Random(world.seed, `${note.id} ${slide}`));
    return c.body(svg, 200, { 'content-type': 'image/svg+xml; charset=utf-8', 'cache-control': 'max-age=600' });
  });

  app.get('/api/searches', (c) => c.json(state.recentSearches));

  app.post('/api/searches', validate('json', Search), (c) => {
    const { query } = c.req.valid('json');
    const resultsCount = state.notes.filter((note) => matchesQuery(state, note, query)).length;
    state.recentSearches = [...new Set([query, ...state.recentSearches])].slice(0, MAX_RECENT_SEARCHES);
    record('search', { query: normalized(query), results: resultsCount });
    return c.json({ normalizedQuery: normalized(query), resultsCount } satisfies SearchResult);
  });

  app.get('/api/notes/:id', (c) => {
    const note = noteWith(c.req.param('id'));
    record('note_viewed', { id: note.id });
    return c.json(noteView(state, note));
  });

  app.patch('/api/notes/:id', validate('json', NoteMarks), (c) => {
    const note = noteWith(c.req.param('id'));
    const marks = c.req.valid('json');
    Object.assign(note, marks);
    record('note_marked', { id: note.id, ...marks });
    return c.json({});
  });

  app.patch('/api/authors/:id', validate('json', Follow), (c) => {
    const author = found(state.authors, c.req.param('id'), 'This account does not exist.');
    author.followed = c.req.valid('json').followed;
    record('author_followed', { id: author.id, followed: author.followed });
    return c.json({});
  });

  app.post('/api/notes/:id/comments', validate('json', NewComment), (c) => {
    const { id: noteId, commentsClosed } = noteWith(c.req.param('id'));
    if (commentsClosed) refuse('The author has turned off comments.', 403);
    const { text, replyToId } = c.req.valid('json');
    const answered = replyToId === null ? undefined : commentWith(replyToId);
    if (answered && answered.noteId !== noteId) refuse('That comment belongs to another note.');
    const id = world.newId('comment');
    const threadId = answered ? (answered.threadId ?? answered.id) : null;
    const written = { authorId: state.me.id, text, day: world.today };
    state.comments.push({ id, noteId, threadId, replyToId, ...written, likes: 0, liked: false });
    record('comment_added', { id, noteId, replyToId, text });
    return c.json({});
  });

  app.get('/api/comments/:id/replies', (c) => {
    const { id } = commentWith(c.req.param('id'));
    record('replies_viewed', { id });
    return c.json(state.comments.filter(({ threadId }) => threadId === id).map((reply) => commentView(state, reply)));
  });

  app.patch('/api/comments/:id', validate('json', CommentLike), (c) => {
    const comment = commentWith(c.req.param('id'));
    comment.liked = c.req.valid('json').liked;
    record('comment_liked', { id: comment.id, liked: comment.liked });
    return c.json({});
  });

  app.delete('/api/comments/:id', (c) => {
    const { id, authorId } = commentWith(c.req.param('id'));
    if (authorId !== state.me.id) refuse('You can only delete your own comments.', 403);
    state.comments = state.comments.filter((comment) => comment.id !== id && comment.threadId !== id);
    for (const other of state.comments) if (other.replyToId === id) other.replyToId = other.threadId;
    record('comment_deleted', { id });
    return c.json({});
  });
}
