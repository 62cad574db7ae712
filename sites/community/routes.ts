import type { Hono } from 'hono';
import { findAll, found, pageOf, refuse, validate, type World } from '../kit/index.ts';
import { SVG_HEADERS } from '../kit/svg.ts';
import {
  Ballot,
  type Events,
  FeedQuery,
  type FeedView,
  Membership,
  NewComment,
  NewPost,
  type PostView,
  type State,
  type Writing,
} from './model.ts';
import { badgeOf, bannerOf } from './pictures.ts';
import { communityFace, communityView, ORDERS, postFace } from './views.ts';

const PAGE_SIZE = 10;

const withoutPrefix = (query: string): string => query.replace(/(^|[\s:])\/?h\//gi, '$1');

export function routes(app: Hono, world: World<State, Events>): void {
  const { state, record } = world;
  const communityOf = (id: string) => found(state.communities, id.toLowerCase(), 'There is no such community.');
  const postOf = (id: string) => found(state.posts, id, 'This post is no longer here.');
  const writingOf = (id: string) => found<Writing>([...state.posts, ...state.comments], id, 'This is no longer here.');
  const mine = (prefix: string) => ({
    id: world.newId(prefix),
    author: state.me,
    hoursOld: 0,
    score: 0,
    vote: 1 as const,
  });

  app.get('/banners/:id', (c) => c.body(bannerOf(communityOf(c.req.param('id'))), 200, SVG_HEADERS));
  app.get('/badges/:id', (c) => c.body(badgeOf(communityOf(c.req.param('id'))), 200, SVG_HEADERS));

  app.get('/api/joined', (c) => c.json(state.communities.filter(({ joined }) => joined).map(communityFace)));
  app.get('/api/communities', (c) => {
    const query = (c.req.query('q') ?? '').slice(0, 200);
    const { hits } = findAll(state.communities, withoutPrefix(query), ({ id, name, about }) => [id, name, about], {
      community: ({ id, name, hobby }) => [id, name, hobby],
    });
    record('searched', { query });
    return c.json(pageOf(hits.sort((a, b) => b.members - a.members).map(communityFace), c.req.query('page'), 12));
  });
  app.get('/api/communities/:id', (c) => {
    const community = communityOf(c.req.param('id'));
    record('community_viewed', { id: community.id });
    return c.json(communityView(community));
  });
  app.put('/api/communities/:id/membership', validate('json', Membership), (c) => {
    const community = communityOf(c.req.param('id'));
    const { joined } = c.req.valid('json');
    if (joined && community.closed) {
      record('join_refused', { id: community.id });
      refuse(`h/${community.id} is not taking new members.`, 403);
    }
    community.joined = joined;
    record('membership_changed', { id: community.id, joined });
    return c.json({ joined });
  });

  app.get('/api/posts', validate('query', FeedQuery), (c) => {
    const query = c.req.valid('query');
    const { from, q, sort, page } = query;
    const inFeed = state.posts.filter(
      ({ communityId }) =>
        from === 'all' || (from === 'joined' ? communityOf(communityId).joined : from === communityId),
    );
    const { hits: posts, problem } = findAll(
      inFeed,
      withoutPrefix(q),
      (post) => [post.title, post.text, post.communityId],
      {
        title: ({ title }) => [title],
        author: ({ author }) => [author],
        flair: ({ flair }) => [flair],
        community: ({ communityId }) => [communityId],
      },
    );
    if (problem) refuse(problem);
    record('feed_viewed', query);
    return c.json<FeedView>(
      pageOf(
        posts.sort(ORDERS[sort]).map((post) => postFace(state, post)),
        page,
        PAGE_SIZE,
      ),
    );
  });
  app.get('/api/posts/:id', (c) => {
    const post = postOf(c.req.param('id'));
    record('post_viewed', { id: post.id });
    const comments = state.comments.filter(({ postId }) => postId === post.id);
    return c.json<PostView>({ post: postFace(state, post), comments });
  });
  app.post('/api/communities/:id/posts', validate('json', NewPost), (c) => {
    const { id: communityId, closed, joined, flairs } = communityOf(c.req.param('id'));
    const draft = c.req.valid('json');
    if (closed && !joined) refuse('Only members may post here.', 403);
    if (!flairs.includes(draft.flair)) refuse('Choose a flair for your post.');
    const post = { ...mine('post'), ...draft, communityId };
    state.posts.push(post);
    record('post_created', { id: post.id, communityId });
    return c.json(post);
  });
  app.post('/api/posts/:id/comments', validate('json', NewComment), (c) => {
    const comment = { ...mine('comment'), ...c.req.valid('json'), postId: postOf(c.req.param('id')).id };
    state.comments.push(comment);
    record('comment_created', { id: comment.id, postId: comment.postId });
    return c.json(comment);
  });

  app.put('/api/writings/:id/vote', validate('json', Ballot), (c) => {
    const writing = writingOf(c.req.param('id'));
    writing.vote = c.req.valid('json').vote;
    record('voted', { id: writing.id, vote: writing.vote });
    return c.json({ vote: writing.vote });
  });
  app.delete('/api/writings/:id', (c) => {
    const { id, author } = writingOf(c.req.param('id'));
    if (author !== state.me) refuse('You can delete only what you wrote.', 403);
    state.posts = state.posts.filter((post) => post.id !== id);
    state.comments = state.comments.filter((comment) => comment.id !== id && comment.postId !== id);
    record('deleted', { id });
    return c.json({ id });
  });

  app.all('/api/*', () => refuse('There is no such address.', 404));
  app.get('*', (c) => c.html(world.page({ title: 'Hobbyhollow', data: state.me })));
}
