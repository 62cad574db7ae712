import { expect } from '@playwright/test';
import { codehost } from '../../sites/codehost/index.ts';
import { obstaclesTo } from '../../sites/codehost/merging.ts';
import { test } from '../support/play.ts';
import { openApi } from '../support/site-api.ts';

const REPO = 'emberline/tidewatch';
const DRAFT = { title: 'Slow', body: '', labels: [], assignees: [] };

test('codehost searches by operator, and says what it does not know', async () => {
  const { state, send } = openApi(codehost);
  const search = (q) => send(`GET /repos/${REPO}/issues?${new URLSearchParams({ q })}`);
  const all = state.issues.filter(({ repoId }) => repoId === REPO);
  const open = all.filter(({ isOpen }) => isOpen);
  open[0].assignees = [state.me];
  const { author } = open[0];
  for (const [q, wanted] of [
    ['label:bug', open.filter(({ labels }) => labels.includes('bug'))],
    ['-label:bug,docs', open.filter(({ labels }) => !labels.includes('bug') && !labels.includes('docs'))],
    [
      'is:closed label:"good first issue"',
      all.filter(({ isOpen, labels }) => !isOpen && labels.includes('good first issue')),
    ],
    [`author:${author}`, open.filter((issue) => issue.author === author)],
    ['assignee:@me', open.filter(({ assignees }) => assignees.includes(state.me))],
    ['no:assignee', open.filter(({ assignees }) => assignees.length === 0)],
    ['window in:title', open.filter(({ title }) => /window/i.test(title))],
    ['reason:"not planned"', all.filter(({ closedAs }) => closedAs === 'not planned')],
    ['is:open OR is:closed', all],
    ['created:>=2026-03-01', open.filter(({ day }) => day >= '2026-03-01')],
  ]) {
    expect(wanted.length, q).toBeGreaterThan(0);
    expect((await search(q)).total, q).toBe(wanted.length);
  }
  expect(await search('is:open')).toMatchObject({ open: open.length, closed: all.length - open.length });
  for (const q of ['stars:5', 'label:urgent', 'is:locked', 'created:May', 'milestone:none', 'sort:best', 'in:code'])
    expect((await search(q)).error, q).toBeTruthy();
});

test('codehost gives no number twice', async () => {
  const { send } = openApi(codehost);
  const first = await send(`POST /repos/${REPO}/issues`, DRAFT);
  await send(`DELETE /issues/${first.id}`);
  const [{ id: branchId }] = await send(`GET /repos/${REPO}/branches`);
  const pull = await send(`POST /repos/${REPO}/pulls`, { ...DRAFT, branchId, isDraft: false });
  const next = await send(`POST /repos/${REPO}/issues`, DRAFT);
  expect([pull.number, next.number]).toEqual([first.number + 1, first.number + 2]);
});

test('codehost keeps a timeline, close reasons and edits to comments', async () => {
  const { state, send } = openApi(codehost);
  const { id, number } = await send(`POST /repos/${REPO}/issues`, DRAFT);
  const comment = await send(`POST /issues/${id}/comments`, { body: 'Frist' });
  await send(`PATCH /comments/${comment.id}`, { body: 'First' });
  await send(`PATCH /issues/${id}`, { labels: ['wontfix'], isOpen: false, reason: 'not planned' });
  await send(`POST /repos/${REPO}/issues`, { ...DRAFT, body: `As in #${number}` });
  expect(await send(`GET /repos/${REPO}/issues/${number}`)).toMatchObject({
    issue: { closedAs: 'not planned' },
    comments: [{ body: 'First', isEdited: true }],
    timeline: ['added the label wontfix', 'closed this as not planned', `mentioned this in #${number + 1}`].map(
      (text) => ({ text, place: 1 }),
    ),
  });
  expect((await send(`PATCH /comments/${state.comments[0].id}`, { body: 'Mine' })).error).toMatch(/Only its author/);
});

test('codehost changes all of a selection or none, and a deleted milestone leaves no trace', async () => {
  const { state, send } = openApi(codehost);
  const { id: milestoneId } = await send(`POST /repos/${REPO}/milestones`, { title: 'Polish', due: null });
  const ids = state.issues.slice(0, 3).map(({ id }) => id);
  const members = () => state.issues.filter((issue) => issue.milestoneId === milestoneId).map(({ id }) => id);
  expect((await send('PATCH /issues', { ids: [...ids, state.issues.at(-1).id], milestoneId })).error).toMatch(
    /no such milestone/,
  );
  expect(members()).toEqual([]);
  await send('PATCH /issues', { ids, milestoneId });
  expect(members()).toEqual(ids);
  await send(`DELETE /milestones/${milestoneId}`);
  expect(members()).toEqual([]);
});

test('codehost merges only what is fit, into its own repository, and closes what that fixes', async () => {
  const { state, send } = openApi(codehost);
  const merge = ({ id }) => send(`POST /pulls/${id}/merge`, { method: 'squash' });
  for (const blocked of state.pulls.filter((pull) => pull.isOpen && obstaclesTo(state, pull).length > 0))
    expect((await merge(blocked)).error).toMatch(/draft|has failed|requested changes|approving review/);
  const mine = state.pulls.find(({ author }) => author === state.me);
  expect((await send(`POST /pulls/${mine.id}/reviews`, { body: '', verdict: 'approve' })).error).toMatch(/your own/);

  const pull = state.pulls.find(({ reviewers }) => reviewers.includes(state.me));
  const issue = state.issues.find(({ repoId, isOpen }) => repoId === pull.repoId && isOpen);
  pull.body = `Fixes #${issue.number}`;
  await send(`POST /pulls/${pull.id}/reviews`, { body: '', verdict: 'approve' });
  await merge(pull);
  const [{ path }] = await send(`GET /pulls/${pull.id}/changes`);
  const holders = state.repos.filter(({ files }) => files.some((file) => file.path === path)).map(({ id }) => id);
  expect([pull.mergedBy, issue.isOpen, holders]).toEqual(['squash', false, [pull.repoId]]);
});

test('codehost stores the lines that were typed or pasted, and renders them with no live markup', async ({ play }) => {
  const pasted = '# Head\n1. see #217\n\n```\n#3\n\nx\n```\n<img src=x> ![a](x.png) [b](javascript:alert(1))';
  let shown = [];
  const { site } = await play(
    async (user) => {
      await user.navigate(`http://codehost.localhost/codehost/${REPO}/issues/217`);
      const [box, submit] = [
        user.getByRole('textbox', { name: 'Add a comment' }),
        user.getByRole('button', { name: 'Comment', exact: true }),
      ];
      await user.click(box);
      await user.type('a\n\nb');
      await user.click(submit);
      await user.fill(box, pasted);
      await user.click(submit);
      const comment = user.getByRole('article').last();
      shown = await Promise.all(
        ['h2', 'ol a[href$="/issues/217"]', 'pre', 'img, pre a, [href^=javascript]'].map((part) =>
          comment.locator(part).count(),
        ),
      );
    },
    { sites: [codehost] },
  );
  expect(site.state.comments.slice(-2).map(({ body }) => body)).toEqual(['a\n\nb', pasted]);
  expect(shown).toEqual([1, 1, 1, 0]);
});
