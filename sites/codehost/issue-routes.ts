import type { Hono } from 'hono';
import { found, refuse, validate, type World } from '../kit/index.ts';
import {
  BulkEdit,
  type Comment,
  type Events,
  type Issue,
  IssueEdit,
  LABELS,
  NewComment,
  NewIssue,
  type State,
  type Thread,
} from './model.ts';
import { listOf } from './search.ts';
import { applyEdit, checkTriage, nextNumber } from './triage.ts';
import { commentsOn, repoAt, timelineOf } from './views.ts';

const NO_ISSUE = 'There is no such issue.';

export function issueRoutes(app: Hono, world: World<State, Events>): void {
  const { state, record, newId, today } = world;
  const edit = (issue: Issue, change: IssueEdit): void => {
    applyEdit(world, issue, change);
    record('issue_edited', { id: issue.id, fields: Object.keys(change) });
  };
  const ownComment = (id: string, verb: string): Comment => {
    const comment = found(state.comments, id, 'There is no such comment.');
    return comment.author === state.me ? comment : refuse(`Only its author can ${verb} a comment.`, 403);
  };

  app.get('/api/repos/:owner/:name/issues', (c) => {
    const { id: repoId } = repoAt(state, c.req.param());
    const list = listOf(
      state,
      state.issues.filter((issue) => issue.repoId === repoId),
      c.req.query(),
    );
    record('issues_listed', { repoId, q: c.req.query('q') ?? '', ids: list.items.map(({ id }) => id) });
    return c.json(list);
  });

  app.get('/api/repos/:owner/:name/issues/:number', (c) => {
    const repo = repoAt(state, c.req.param());
    const issue =
      state.issues.find(({ repoId, number }) => repoId === repo.id && `${number}` === c.req.param('number')) ??
      refuse(NO_ISSUE, 404);
    record('issue_viewed', { id: issue.id });
    return c.json<Thread>({ issue, comments: commentsOn(state, issue.id), timeline: timelineOf(state, issue) });
  });

  app.post('/api/repos/:owner/:name/issues', validate('json', NewIssue), (c) => {
    const { id: repoId } = repoAt(state, c.req.param());
    checkTriage(state, repoId, c.req.valid('json'));
    const { milestoneId, ...draft } = c.req.valid('json');
    const issue: Issue = {
      ...draft,
      ...(milestoneId && { milestoneId }),
      id: newId('issue'),
      repoId,
      number: nextNumber(state, repoId),
      author: state.me,
      day: today,
      isOpen: true,
    };
    state.issues.push(issue);
    record('issue_opened', { id: issue.id, repoId });
    return c.json(issue);
  });

  app.patch('/api/issues/:id', validate('json', IssueEdit), (c) => {
    const issue = found(state.issues, c.req.param('id'), NO_ISSUE);
    edit(issue, c.req.valid('json'));
    return c.json(issue);
  });

  app.patch('/api/issues', validate('json', BulkEdit), (c) => {
    const { ids, addLabel, removeLabel, assign, unassign, ...common } = c.req.valid('json');
    const changes = [...new Set(ids)].map((id): [Issue, IssueEdit] => {
      const issue = found(state.issues, id, NO_ISSUE);
      const change: IssueEdit = { ...common };
      if (addLabel || removeLabel) change.labels = toggled(issue.labels, addLabel, removeLabel, LABELS);
      if (assign || unassign) change.assignees = toggled(issue.assignees, assign, unassign);
      // All are checked first, so that a refusal changes none of them.
      checkTriage(state, issue.repoId, change);
      return [issue, change];
    });
    for (const [issue, change] of changes) edit(issue, change);
    return c.json({});
  });

  app.delete('/api/issues/:id', (c) => {
    const issue = found(state.issues, c.req.param('id'), NO_ISSUE);
    if (issue.author !== state.me) refuse('Only its author can delete an issue.', 403);
    state.retiredNumbers[issue.repoId] = Math.max(issue.number, state.retiredNumbers[issue.repoId] ?? 0);
    state.issues = state.issues.filter((other) => other !== issue);
    state.comments = state.comments.filter(({ issueId }) => issueId !== issue.id);
    state.timeline = state.timeline.filter(({ issueId }) => issueId !== issue.id);
    record('issue_deleted', { id: issue.id });
    return c.json({});
  });

  app.post('/api/issues/:id/comments', validate('json', NewComment), (c) => {
    const issueId = found(state.issues, c.req.param('id'), NO_ISSUE).id;
    const id = newId('comment');
    state.comments.push({ id, issueId, author: state.me, day: today, body: c.req.valid('json').body });
    record('comment_added', { id, issueId });
    return c.json({ id });
  });

  app.patch('/api/comments/:id', validate('json', NewComment), (c) => {
    const { id } = Object.assign(ownComment(c.req.param('id'), 'edit'), c.req.valid('json'), { isEdited: true });
    record('comment_edited', { id });
    return c.json({ id });
  });

  app.delete('/api/comments/:id', (c) => {
    const comment = ownComment(c.req.param('id'), 'delete');
    state.comments = state.comments.filter((other) => other !== comment);
    record('comment_deleted', { id: comment.id });
    return c.json({});
  });
}

function toggled<Item>(
  had: Item[],
  added: Item | undefined,
  removed: Item | undefined,
  order: readonly Item[] = [],
): Item[] {
  const items = [...new Set(added ? [...had, added] : had)].filter((item) => item !== removed);
  return items.sort((a, b) => order.indexOf(a) - order.indexOf(b));
}
