import type { Context, Hono } from 'hono';
import { addDays, pageOf, validate, type World } from '../kit/index.ts';
import { CommentForm, type Events, type ListName, Return, type State, type Story, StoryForm } from './model.ts';
import { discussionPage, replyPage } from './pages/discussion.ts';
import { layout, notice, type View } from './pages/layout.ts';
import { type Listing, listPage, PAGE_SIZE, pastHeading, searchHeading } from './pages/lists.ts';
import { memberPage, readerPage, submitPage } from './pages/others.ts';
import { commentsOn, dayOf, isClosed, newestFirst, ranked, search } from './stories.ts';

export function routes(app: Hono, world: World<State, Events>): void {
  const { state, record, today } = world;
  const show = (c: Context, view: View, status: 200 | 400 | 403 | 404 = 200): Response | Promise<Response> =>
    c.html(world.page({ title: `${view.title} | Upwire`, body: layout(state, view) }), status);
  const missing = (c: Context) => show(c, notice('Not found', 'There is nothing at this address.'), 404);
  const storyOf = (id: string | undefined) => state.stories.find((story) => story.id === id);
  const commentOf = (id: string | undefined) => state.comments.find((comment) => comment.id === id);
  const shown = (): Story[] => state.stories.filter(({ hidden }) => !hidden);
  const here = (c: Context): string => c.req.url.slice(new URL(c.req.url).origin.length);
  // A button says what it offered, so that a double click or a stale page does not do the opposite.
  const switched = (c: Context, now: boolean): boolean => (c.req.query('to') ?? String(!now)) === 'true';

  const showList = (c: Context, list: ListName, stories: Story[], more: Partial<Listing> = {}) => {
    const paged = pageOf(stories, c.req.query('p'), PAGE_SIZE);
    record('list_viewed', { list, page: paged.page });
    return show(c, listPage(state, { title: list, paged, here: here(c), ...more }));
  };
  app.get('/', (c) => showList(c, 'top', ranked(shown())));
  app.get('/new', (c) => showList(c, 'new', newestFirst(shown())));
  app.get('/ask', (c) => showList(c, 'ask', ranked(shown().filter(({ url }) => !url))));
  app.get('/hidden', (c) => showList(c, 'hidden', newestFirst(state.stories.filter(({ hidden }) => hidden))));
  app.get('/past', (c) => {
    const days = [...new Set(state.stories.map((story) => dayOf(story, today)))].sort();
    const day = days.find((one) => one === c.req.query('day')) ?? addDays(today, -1);
    const stories = shown().filter((story) => dayOf(story, today) === day);
    return showList(
      c,
      'past',
      stories.toSorted((a, b) => b.points - a.points),
      { heading: pastHeading(day, days) },
    );
  });
  app.get('/search', (c) => {
    const query = (c.req.query('q') ?? '').trim().slice(0, 200);
    const { hits, problem } = search(state.stories, query);
    const paged = pageOf(newestFirst(hits), c.req.query('p'), PAGE_SIZE);
    record('searched', { query });
    const heading = searchHeading(query, paged.total, problem);
    return show(c, { ...listPage(state, { title: 'search', paged, here: here(c), heading }), query });
  });

  app.get('/read/:id', (c) => {
    const story = storyOf(c.req.param('id'));
    if (!story?.url) return missing(c);
    record('article_read', { storyId: story.id });
    return show(c, readerPage(story));
  });
  app.get('/user/:id', (c) => {
    const member = state.members.find(({ id }) => id === c.req.param('id'));
    if (!member) return missing(c);
    record('member_viewed', { id: member.id });
    return show(c, memberPage(state, member, here(c)));
  });

  // An item is a story, shown with its discussion, or a comment, shown with a box for a reply.
  app.on(['GET', 'POST'], '/item/:id', async (c) => {
    const parent = commentOf(c.req.param('id'));
    const story = storyOf(parent?.storyId ?? c.req.param('id'));
    if (!story) return missing(c);
    const view = (draft = {}): View =>
      parent ? replyPage(state, story, parent, draft) : discussionPage(state, story, draft);
    if (c.req.method !== 'POST') {
      record('discussion_viewed', { storyId: story.id });
      return show(c, view());
    }
    if (isClosed(story)) return show(c, view(), 403);
    const fields = await c.req.parseBody();
    const { data, error } = CommentForm.safeParse(fields);
    if (error) return show(c, view({ text: fields.text, error: error.issues[0]?.message }), 400);
    const id = world.newId('c');
    const place = { storyId: story.id, parentId: parent?.id ?? null };
    state.comments.push({ id, ...place, ...data, by: state.me, minutesOld: 0, voted: false });
    record('comment_posted', { id, storyId: story.id });
    return c.redirect(`/aggregator/item/${story.id}#${id}`, 303);
  });

  app.post('/item/:id/vote', validate('form', Return), (c) => {
    const item = storyOf(c.req.param('id')) ?? commentOf(c.req.param('id'));
    if (!item) return missing(c);
    if (item.by === state.me) return show(c, notice('No vote', 'You cannot vote for what you wrote.'), 403);
    item.voted = switched(c, item.voted);
    record('vote_changed', { id: item.id, voted: item.voted });
    return c.redirect(`${c.req.valid('form').back}#${item.id}`, 303);
  });
  app.post('/item/:id/hide', validate('form', Return), (c) => {
    const story = storyOf(c.req.param('id'));
    if (!story) return missing(c);
    story.hidden = switched(c, story.hidden);
    record('hiding_changed', { storyId: story.id, hidden: story.hidden });
    return c.redirect(c.req.valid('form').back, 303);
  });
  app.post('/item/:id/delete', (c) => {
    const [story, comment] = [storyOf(c.req.param('id')), commentOf(c.req.param('id'))];
    const item = story ?? comment;
    if (!item) return missing(c);
    const isAnswered = story
      ? commentsOn(state, story).length > 0
      : state.comments.some((one) => one.parentId === item.id);
    if (item.by !== state.me || isAnswered) {
      return show(
        c,
        notice('Not deleted', 'You can delete only what you wrote, and only while it has no replies.'),
        403,
      );
    }
    state.stories = state.stories.filter((one) => one !== story);
    state.comments = state.comments.filter((one) => one !== comment);
    record('item_deleted', { id: item.id });
    return c.redirect(comment ? `/aggregator/item/${comment.storyId}` : '/aggregator/new', 303);
  });

  app.get('/submit', (c) => show(c, submitPage({})));
  app.post('/submit', async (c) => {
    const fields = await c.req.parseBody();
    const { data, error } = StoryForm.safeParse(fields);
    if (error) return show(c, submitPage(fields, error.issues[0]?.message), 400);
    if (data.url && state.stories.some((story) => story.url === data.url && !isClosed(story))) {
      return show(c, submitPage(fields, 'That link has been submitted in the last two weeks.'), 400);
    }
    const id = world.newId('s');
    state.stories.push({ id, ...data, by: state.me, minutesOld: 0, points: 1, voted: false, hidden: false });
    record('story_submitted', { id });
    return c.redirect(`/aggregator/item/${id}`, 303);
  });

  app.get('*', missing);
}
