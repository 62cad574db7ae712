import type { Hono } from 'hono';
import { found, matchesWords, refuse, validate, type World } from '../kit/index.ts';
import { answerWith, memberWith, questionWith, USER_ID } from './lookups.ts';
import {
  type Collection,
  type Events,
  FeedQuery,
  NewAnswer,
  NewCollection,
  NewQuestion,
  NewShare,
  type State,
  Switch,
  VoteEdit,
} from './model.ts';
import type { CollectionChoice } from './view-types.ts';
import { collectionViews, feedBatch, postView } from './views.ts';

const MAX_MEMBERS_LISTED = 5;

export function routes(app: Hono, world: World<State, Events>): void {
  const { state, record, newId, today } = world;

  app.put('/api/session', validate('json', Switch), (c) => {
    state.signedIn = c.req.valid('json').on;
    record('session_changed', { signedIn: state.signedIn });
    return c.json({});
  });

  // Covers every route added after it, those for comments included.
  app.use('/api/*', (c, next) =>
    state.signedIn || c.req.method === 'GET' ? next() : refuse('Log in to do that.', 401),
  );

  app.get('/api/feed', validate('query', FeedQuery), (c) => {
    const { feed, from } = c.req.valid('query');
    return c.json(feedBatch(state, feed, from));
  });

  app.get('/api/members', (c) => {
    const query = (c.req.query('q') ?? '').trim().toLowerCase();
    const matches = state.members.filter(
      ({ id, name }) => id !== USER_ID && (name.toLowerCase().includes(query) || matchesWords(query, name)),
    );
    return c.json(matches.slice(0, MAX_MEMBERS_LISTED));
  });

  app.post('/api/questions', validate('json', NewQuestion), (c) => {
    const asked = c.req.valid('json');
    if (state.questions.some(({ title }) => title.toLowerCase() === asked.title.toLowerCase()))
      refuse('That question has already been asked.', 409);
    const id = newId('question');
    state.questions.push({ ...asked, id, authorId: USER_ID, day: today, views: 1, followed: true });
    record('question_asked', { id });
    return c.json({ id });
  });

  app.put('/api/questions/:id/follow', validate('json', Switch), (c) => {
    const question = questionWith(state, c.req.param('id'));
    question.followed = c.req.valid('json').on;
    record('question_followed', { id: question.id, followed: question.followed });
    return c.json({});
  });

  app.post('/api/questions/:id/answers', validate('json', NewAnswer), (c) => {
    const questionId = questionWith(state, c.req.param('id')).id;
    const id = newId('answer');
    state.answers.push({
      id,
      questionId,
      authorId: USER_ID,
      day: today,
      text: c.req.valid('json').text,
      accepted: false,
      upvotes: 0,
      vote: null,
      commentsLocked: false,
    });
    record('answer_posted', { id });
    return c.json(postView(state, answerWith(state, id)));
  });

  app.put('/api/answers/:id/vote', validate('json', VoteEdit), (c) => {
    const answer = answerWith(state, c.req.param('id'));
    if (answer.authorId === USER_ID) refuse('You cannot vote on your own answer.', 403);
    answer.vote = c.req.valid('json').vote;
    record('answer_voted', { id: answer.id, vote: answer.vote });
    return c.json(postView(state, answer));
  });

  app.post('/api/answers/:id/shares', validate('json', NewShare), (c) => {
    const { memberId, note } = c.req.valid('json');
    const answerId = answerWith(state, c.req.param('id')).id;
    if (memberId === USER_ID) refuse('Choose another member to send it to.');
    const share = { id: newId('share'), answerId, memberId: memberWith(state, memberId).id, note };
    state.shares.push(share);
    record('answer_shared', share);
    return c.json({});
  });

  collectionRoutes(app, world);
}

function collectionRoutes(app: Hono, { state, record, newId }: World<State, Events>): void {
  const collectionWith = (id: string): Collection => found(state.collections, id, 'This collection has been deleted.');
  const choicesFor = (answerId: string): CollectionChoice[] =>
    state.collections.map(({ answerIds, ...collection }) => ({
      ...collection,
      size: answerIds.length,
      holdsAnswer: answerIds.includes(answerId),
    }));

  app.get('/api/answers/:id/collections', (c) => c.json(choicesFor(answerWith(state, c.req.param('id')).id)));

  app.post('/api/collections', validate('json', NewCollection), (c) => {
    const { name, isPrivate, answerId } = c.req.valid('json');
    if (state.collections.some((other) => other.name.toLowerCase() === name.toLowerCase()))
      refuse('You already have a collection with that name.', 409);
    const id = newId('collection');
    state.collections.push({ id, name, isPrivate, answerIds: [answerWith(state, answerId).id] });
    record('collection_changed', { id });
    return c.json(choicesFor(answerId));
  });

  app.put('/api/collections/:id/answers/:answer', validate('json', Switch), (c) => {
    const collection = collectionWith(c.req.param('id'));
    const answerId = answerWith(state, c.req.param('answer')).id;
    const others = collection.answerIds.filter((id) => id !== answerId);
    // Sorted, so that taking an answer out and putting it back changes nothing.
    collection.answerIds = c.req.valid('json').on ? [...others, answerId].sort() : others;
    record('collection_changed', { id: collection.id });
    return c.json(choicesFor(answerId));
  });

  app.put('/api/collections/:id/private', validate('json', Switch), (c) => {
    const collection = collectionWith(c.req.param('id'));
    collection.isPrivate = c.req.valid('json').on;
    record('collection_changed', { id: collection.id });
    return c.json(collectionViews(state));
  });

  app.delete('/api/collections/:id', (c) => {
    const { id } = collectionWith(c.req.param('id'));
    state.collections = state.collections.filter((other) => other.id !== id);
    record('collection_changed', { id });
    return c.json(collectionViews(state));
  });
}
