import type { Hono } from 'hono';
import { found, matchesWords, pageOf, refuse, validate, type World } from '../kit/index.ts';
import {
  type Events,
  type Issue,
  IssueEdit,
  type IssueList,
  NewComment,
  NewIssue,
  type State,
  type Thread,
} from './model.ts';
import { commentsOn, issueRow, repoAt } from './views.ts';

const PAGE_SIZE = 10;
const NO_ISSUE = 'There is no such issue.';

export function issueRoutes(app: Hono, { state, record, newId, today }: World<State, Events>): void {
  const checkAssignees = (repoId: string, assignees: string[] = []): void => {
    const { maintainers } = found(state.repos, repoId, 'There is no such repository.');
    if (assignees.some((handle) => !maintainers.includes(handle))) refuse('Only maintainers can be assigned.');
  };

  app.get('/api/repos/:owner/:name/issues', (c) => {
    const repo = repoAt(state, c.req.param());
    const { q = '', label, assignee, show, sort, page } = c.req.query();
    // `is:open` and `is:closed` in the query outrank the tab.
    const wantsOpen = (/\bis:(open|closed)\b/.exec(q)?.[1] ?? show) !== 'closed';
    const words = q.replace(/\bis:\w+/g, '');
    const matches = state.issues
      .filter((issue) => issue.repoId === repo.id && matchesWords(words, issue.title, issue.body, `${issue.number}`))
      .filter(({ labels }) => !label || labels.some((name) => name === label))
      .filter(({ assignees }) => !assignee || assignees.includes(assignee))
      .sort((a, b) => (sort === 'oldest' ? a.number - b.number : b.number - a.number));
    const rows = matches.filter(({ isOpen }) => isOpen === wantsOpen).map((issue) => issueRow(state, issue));
    const shown = pageOf(rows, page, PAGE_SIZE);
    const open = matches.filter(({ isOpen }) => isOpen).length;
    record('issues_listed', { repoId: repo.id, q, ids: shown.items.map(({ id }) => id) });
    return c.json<IssueList>({ ...shown, open, closed: matches.length - open, showsOpen: wantsOpen });
  });

  app.get('/api/repos/:owner/:name/issues/:number', (c) => {
    const repo = repoAt(state, c.req.param());
    const issue =
      state.issues.find(({ repoId, number }) => repoId === repo.id && `${number}` === c.req.param('number')) ??
      refuse(NO_ISSUE, 404);
    record('issue_viewed', { id: issue.id });
    return c.json<Thread>({ issue, comments: commentsOn(state, issue.id) });
  });

  app.post('/api/repos/:owner/:name/issues', validate('json', NewIssue), (c) => {
    const repo = repoAt(state, c.req.param());
    const draft = c.req.valid('json');
    checkAssignees(repo.id, draft.assignees);
    const number = Math.max(0, ...state.issues.filter(({ repoId }) => repoId === repo.id).map((one) => one.number)) + 1;
    const issue: Issue = {
      ...draft,
      id: newId('issue'),
      repoId: repo.id,
      number,
      author: state.me,
      day: today,
      isOpen: true,
    };
    state.issues.push(issue);
    record('issue_opened', { id: issue.id, repoId: repo.id });
    return c.json(issue);
  });

  app.patch('/api/issues/:id', validate('json', IssueEdit), (c) => {
    const issue = found(state.issues, c.req.param('id'), NO_ISSUE);
    const edit = c.req.valid('json');
    if ((edit.title ?? edit.body) !== undefined && issue.author !== state.me)
      refuse('Only its author can reword an issue.', 403);
    checkAssignees(issue.repoId, edit.assignees);
    Object.assign(issue, edit);
    record('issue_edited', { id: issue.id, fields: Object.keys(edit) });
    return c.json(issue);
  });

  app.delete('/api/issues/:id', (c) => {
    const issue = found(state.issues, c.req.param('id'), NO_ISSUE);
    if (issue.author !== state.me) refuse('Only its author can delete an issue.', 403);
    state.issues = state.issues.filter((other) => other !== issue);
    state.comments = state.comments.filter(({ issueId }) => issueId !== issue.id);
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

  app.delete('/api/comments/:id', (c) => {
    const comment = found(state.comments, c.req.param('id'), 'There is no such comment.');
    if (comment.author !== state.me) refuse('Only its author can delete a comment.', 403);
    state.comments = state.comments.filter((other) => other !== comment);
    record('comment_deleted', { id: comment.id });
    return c.json({});
  });
}
