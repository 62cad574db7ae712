import type { Hono } from 'hono';
import { found, refuse, validate, type World } from '../kit/index.ts';
import { branchOf, numbersClosedBy, obstaclesTo, withChange } from './merging.ts';
import {
  type Branch,
  type Events,
  Merge,
  NewComment,
  NewPull,
  NewReview,
  type Pull,
  PullEdit,
  type PullThread,
  type Review,
  type State,
} from './model.ts';
import { listOf } from './search.ts';
import { applyEdit, nextNumber, noteOn } from './triage.ts';
import { repoAt, reviewsOn, timelineOf } from './views.ts';

const NO_PULL = 'There is no such pull request.';

export function pullRoutes(app: Hono, world: World<State, Events>): void {
  const { state, record, newId, today } = world;
  const pullAt = ({ owner, name, number }: Record<'owner' | 'name' | 'number', string>): Pull | undefined =>
    state.pulls.find((pull) => pull.repoId === `${owner}/${name}` && `${pull.number}` === number);
  const repoOf = ({ repoId }: Pull) => found(state.repos, repoId, 'There is no such repository.');
  const freeBranches = (repoId: string): Branch[] =>
    state.branches.filter(
      (branch) => branch.repoId === repoId && !state.pulls.some(({ branchId }) => branchId === branch.id),
    );
  const ownReview = (id: string): Review => {
    const review = found(state.reviews, id, 'There is no such comment.');
    return review.author === state.me ? review : refuse('Only its author can change a comment.', 403);
  };

  // "#217" in a text may be of either kind.
  app.get('/:owner/:name/issues/:number', async (c, next) => {
    const pull = pullAt(c.req.param());
    return pull ? c.redirect(`../pulls/${pull.number}`) : next();
  });

  app.get('/api/repos/:owner/:name/pulls', (c) => {
    const { id: repoId } = repoAt(state, c.req.param());
    const list = listOf(
      state,
      state.pulls.filter((pull) => pull.repoId === repoId),
      c.req.query(),
    );
    record('pulls_listed', { repoId, q: c.req.query('q') ?? '', ids: list.items.map(({ id }) => id) });
    return c.json(list);
  });

  app.get('/api/repos/:owner/:name/branches', (c) => c.json(freeBranches(repoAt(state, c.req.param()).id)));

  app.get('/api/repos/:owner/:name/pulls/:number', (c) => {
    const pull = pullAt(c.req.param()) ?? refuse(NO_PULL, 404);
    const { changes, ...branch } = branchOf(state, pull);
    record('pull_viewed', { id: pull.id });
    return c.json<PullThread>({
      pull,
      branch,
      reviews: reviewsOn(state, pull.id),
      timeline: timelineOf(state, pull),
      obstacles: obstaclesTo(state, pull),
    });
  });

  app.get('/api/pulls/:id/changes', (c) => {
    const pull = found(state.pulls, c.req.param('id'), NO_PULL);
    record('pull_diff_viewed', { id: pull.id });
    return c.json(branchOf(state, pull).changes);
  });

  app.post('/api/repos/:owner/:name/pulls', validate('json', NewPull), (c) => {
    const { id: repoId } = repoAt(state, c.req.param());
    const draft = c.req.valid('json');
    found(
      freeBranches(repoId),
      draft.branchId,
      'That branch is not in this repository, or has a pull request already.',
    );
    const [id, number] = [newId('pull'), nextNumber(state, repoId)];
    state.pulls.push({
      ...draft,
      id,
      repoId,
      number,
      author: state.me,
      day: today,
      isOpen: true,
      labels: [],
      assignees: [],
      reviewers: [],
      mergedBy: null,
    });
    record('pull_opened', { id, repoId });
    return c.json({ id, number });
  });

  app.patch('/api/pulls/:id', validate('json', PullEdit), (c) => {
    const pull = found(state.pulls, c.req.param('id'), NO_PULL);
    const { isDraft = pull.isDraft, reviewers = pull.reviewers, ...common } = c.req.valid('json');
    if (pull.mergedBy && (common.isOpen !== undefined || isDraft)) refuse('This pull request has been merged.', 409);
    if (isDraft !== pull.isDraft && pull.author !== state.me)
      refuse('Only its author can say whether it is a draft.', 403);
    if (reviewers.some((handle) => handle === pull.author || !repoOf(pull).maintainers.includes(handle)))
      refuse('A reviewer must be a maintainer other than the author.');
    applyEdit(world, pull, common);
    if (isDraft !== pull.isDraft)
      noteOn(world, pull, isDraft ? 'made this a draft' : 'marked this as ready for review');
    for (const handle of reviewers)
      if (!pull.reviewers.includes(handle)) noteOn(world, pull, `asked ${handle} for a review`);
    Object.assign(pull, { isDraft, reviewers });
    record('pull_edited', { id: pull.id, fields: Object.keys(c.req.valid('json')) });
    return c.json({});
  });

  app.post('/api/pulls/:id/reviews', validate('json', NewReview), (c) => {
    const pull = found(state.pulls, c.req.param('id'), NO_PULL);
    const { body, verdict } = c.req.valid('json');
    if (!body && verdict !== 'approve') refuse('Write a comment first.');
    if (verdict !== 'comment' && !pull.isOpen) refuse('Only an open pull request can be reviewed.', 409);
    if (verdict !== 'comment' && pull.author === state.me) refuse('You cannot review your own pull request.', 403);
    const id = newId('review');
    state.reviews.push({ id, pullId: pull.id, author: state.me, day: today, body, verdict });
    record('review_added', { id, pullId: pull.id });
    return c.json({ id });
  });

  app.patch('/api/reviews/:id', validate('json', NewComment), (c) => {
    const { id } = Object.assign(ownReview(c.req.param('id')), c.req.valid('json'), { isEdited: true });
    record('review_edited', { id });
    return c.json({ id });
  });

  app.delete('/api/reviews/:id', (c) => {
    const review = ownReview(c.req.param('id'));
    if (review.verdict !== 'comment') refuse('A review cannot be deleted. Give a new one in its place.', 409);
    state.reviews = state.reviews.filter((other) => other !== review);
    record('review_deleted', { id: review.id });
    return c.json({});
  });

  app.post('/api/pulls/:id/merge', validate('json', Merge), (c) => {
    const pull = found(state.pulls, c.req.param('id'), NO_PULL);
    if (!pull.isOpen) refuse(`This pull request has been ${pull.mergedBy ? 'merged' : 'closed'}.`, 409);
    const [obstacle] = obstaclesTo(state, pull);
    if (obstacle) refuse(obstacle, 409);
    const repo = repoOf(pull);
    const commit = { message: `${pull.title} (#${pull.number})`, day: today };
    for (const change of branchOf(state, pull).changes) repo.files = withChange(repo.files, change, commit);
    Object.assign(pull, { isOpen: false, mergedBy: c.req.valid('json').method });
    noteOn(world, pull, `merged this by ${pull.mergedBy}`);
    const fixed = numbersClosedBy(pull);
    for (const issue of state.issues)
      if (issue.repoId === repo.id && issue.isOpen && fixed.includes(issue.number))
        applyEdit(world, issue, { isOpen: false });
    record('pull_merged', { id: pull.id });
    return c.json({});
  });
}
