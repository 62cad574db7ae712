import type { Context, Hono } from 'hono';
import { HTTPException } from 'hono/http-exception';
import { counted, validate, type World } from '../kit/index.ts';
import { answersTo, memberWith, USER_ID } from './lookups.ts';
import { type Events, FeedQuery, type State } from './model.ts';
import { search } from './search.ts';
import { TOPICS } from './ui/constants.ts';
import type { Content, PageView } from './view-types.ts';
import { collectionViews, deeds, feedBatch, leadPosts, postView, questionRow, unansweredAmong } from './views.ts';

export function pages(app: Hono, { state, record, page }: World<State, Events>): void {
  const show = (c: Context, title: string, content: Content, status: 200 | 404 = 200) => {
    const data: PageView = {
      user: memberWith(state, USER_ID),
      signedIn: state.signedIn,
      columns: state.columns.map(({ id, title, author, day }) => ({ id, title, author, day })),
      content,
    };
    // Going back must not bring back a page with votes that have since changed.
    return c.html(page({ title: `${title} | Ponderlane`, data }), status, { 'cache-control': 'no-store' });
  };
  const missing = (c: Context) =>
    show(c, 'Not found', { kind: 'posts', heading: 'Page not found', summary: 'It may have moved.', posts: [] }, 404);

  app.get('/', validate('query', FeedQuery), (c) => {
    const { feed } = c.req.valid('query');
    const followed = state.questions.filter((question) => feed === 'Following' && question.followed);
    return show(c, feed, {
      kind: 'feed',
      feed,
      batch: feedBatch(state, feed, 0),
      unanswered: unansweredAmong(state, followed),
    });
  });

  const resultsOf = (query: string) => {
    try {
      const hits = search(state, query);
      return {
        summary: hits.length ? `Matching questions: ${hits.length}` : 'Nothing matches. Try fewer words.',
        posts: hits.flatMap(({ answer }) => (answer ? postView(state, answer) : [])),
        unanswered: unansweredAmong(
          state,
          hits.map(({ question }) => question),
        ),
      };
    } catch (error) {
      if (error instanceof HTTPException) return { summary: error.message, posts: [] };
      throw error;
    }
  };

  app.get('/search.html', (c) => {
    const query = (c.req.query('q') ?? '').trim().slice(0, 200);
    record('searched', { query });
    return show(c, 'Search', { kind: 'posts', heading: `Results for “${query}”`, query, ...resultsOf(query) });
  });

  app.get('/questions.html', (c) => {
    const id = c.req.query('question');
    if (id === undefined) {
      const questions = state.questions.map((question) => questionRow(state, question));
      return show(c, 'Questions', { kind: 'questions', questions });
    }
    const question = state.questions.find((other) => other.id === id);
    if (!question) return missing(c);
    record('question_viewed', { id });
    const posts = answersTo(state, question).map((answer) => postView(state, answer));
    const asker = memberWith(state, question.authorId).name;
    return show(c, question.title, { kind: 'question', question, asker, posts });
  });

  app.get('/topics.html', (c) => {
    const questionsOn = (name: string) => state.questions.filter(({ topic }) => topic === name);
    const name = c.req.query('topic');
    if (name === undefined) {
      const topics = TOPICS.map((name) => ({ name, questionCount: questionsOn(name).length }));
      return show(c, 'Topics', { kind: 'topics', topics });
    }
    const questions = questionsOn(name);
    if (questions.length === 0) return missing(c);
    const lists = { posts: leadPosts(state, questions), unanswered: unansweredAmong(state, questions) };
    return show(c, name, { kind: 'posts', heading: name, summary: counted(questions.length, 'question'), ...lists });
  });

  app.get('/columns.html', (c) => {
    const id = c.req.query('column');
    if (id === undefined) return show(c, 'Columns', { kind: 'columns' });
    const column = state.columns.find((other) => other.id === id);
    return column ? show(c, column.title, { kind: 'column', column }) : missing(c);
  });

  app.get('/collections.html', (c) =>
    show(c, 'Collections', { kind: 'collections', collections: collectionViews(state) }),
  );
  app.get('/activity.html', (c) => show(c, 'Activity', { kind: 'activity', deeds: deeds(state) }));
}
