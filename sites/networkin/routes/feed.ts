import type { Hono } from 'hono';
import { found, pageOf, refuse, validate } from '../../kit/index.ts';
import { type Feed, type Guild, ME, NewComment, type Post, PostDraft, ReactionChoice } from '../model.ts';
import { postView } from '../views.ts';

export function feedRoutes(app: Hono, { state, record, newId, today }: Guild): void {
  const postWith = (id: string): Post => found(state.posts, id, 'This post has been deleted.');
  const own = <Item extends { authorId: string }>(item: Item): Item =>
    item.authorId === ME ? item : refuse('Only its author can change this.', 403);

  app.get('/api/posts', (c) => {
    const page = pageOf(state.posts, c.req.query('page'), 6);
    record('feed_viewed', { ids: page.items.map(({ id }) => id) });
    return c.json({ ...page, items: page.items.map((post) => postView(state, post)) } satisfies Feed);
  });

  app.post('/api/posts', validate('json', PostDraft), (c) => {
    const id = newId('post');
    const draft = c.req.valid('json');
    state.posts.unshift({ ...draft, id, authorId: ME, day: today, scene: null, othersReacting: 0, reaction: null });
    record('post_published', { id });
    return c.json({});
  });

  app.put('/api/posts/:id', validate('json', PostDraft), (c) => {
    const post = Object.assign(own(postWith(c.req.param('id'))), c.req.valid('json'));
    record('post_edited', { id: post.id });
    return c.json({});
  });

  app.delete('/api/posts/:id', (c) => {
    const { id } = own(postWith(c.req.param('id')));
    state.posts = state.posts.filter((post) => post.id !== id);
    state.comments = state.comments.filter(({ postId }) => postId !== id);
    record('post_deleted', { id });
    return c.json({});
  });

  app.put('/api/posts/:id/reaction', validate('json', ReactionChoice), (c) => {
    const post = postWith(c.req.param('id'));
    post.reaction = c.req.valid('json').reaction;
    record('reaction_changed', { id: post.id, reaction: post.reaction });
    return c.json({});
  });

  app.post('/api/posts/:id/comments', validate('json', NewComment), (c) => {
    const postId = postWith(c.req.param('id')).id;
    const { text } = c.req.valid('json');
    state.comments.push({ id: newId('comment'), postId, authorId: ME, text });
    record('comment_added', { postId, text });
    return c.json({});
  });

  app.delete('/api/comments/:id', (c) => {
    const { id } = own(found(state.comments, c.req.param('id'), 'This comment has been deleted.'));
    state.comments = state.comments.filter((comment) => comment.id !== id);
    record('comment_deleted', { id });
    return c.json({});
  });
}
