import { expect, test } from '@playwright/test';
import { allCards, cardsIn } from '../../sites/taskflow/boards.ts';
import { taskflow } from '../../sites/taskflow/index.ts';
import { openApi } from '../support/site-api.ts';

const titles = (cards) => cards.map(({ title }) => title);

test('taskflow restores a card to a place of its own', async () => {
  const { state, send } = openApi(taskflow);
  await send('POST /cards', { title: 'A', column: 'Done' });
  const archived = state.cards.at(-1);
  await send(`PATCH /cards/${archived.id}`, { archived: true });
  await send('POST /cards', { title: 'B', column: 'Done' });
  await send(`PATCH /cards/${archived.id}`, { archived: false });
  expect(archived.rank).not.toBe(state.cards.at(-1).rank);
  expect(state.activity[0]).toMatch(/restored “A”/);
});

test('taskflow filters by words in any order, and by due date', async () => {
  const { state, send, today } = openApi(taskflow);
  const shown = async (part) =>
    titles(
      (await send('PUT /filter', { labels: [], memberId: null, text: '', ...part })).cards.filter(
        ({ dimmed }) => !dimmed,
      ),
    );
  expect(await shown({ text: 'tests unit' })).toEqual(['Write unit tests']);
  expect((await shown({ due: 'overdue' })).sort()).toEqual(
    titles(state.cards.filter(({ due }) => due && due < today)).sort(),
  );
});

test('taskflow searches every board, and says what it does not know', async () => {
  const { state, send } = openApi(taskflow);
  const search = (q) => send(`GET /search?${new URLSearchParams({ q })}`);
  expect(titles((await search('"payment sandbox"')).items)).toEqual(['Write integration tests']);
  const mine = allCards(state).filter(({ memberIds, archived }) => memberIds.includes('member-1') && !archived);
  expect((await search('member:me is:open')).total).toBe(mine.length);
  expect((await search('board:mobile')).total).toBe(60);
  for (const q of ['label:red', 'due:soon', 'is:late']) expect((await search(q)).error, q).toBeTruthy();
});

test('taskflow copies a card below itself, and moves one between boards', async () => {
  const { state, send } = openApi(taskflow);
  const [card] = cardsIn(state, 'In Progress');
  await send(`POST /cards/${card.id}/copy`, { title: 'Again' });
  const copy = cardsIn(state, 'In Progress')[1];
  expect(copy).toMatchObject({
    title: 'Again',
    memberIds: card.memberIds,
    comments: [],
    checklist: card.checklist.map(({ text }) => ({ text, done: false })),
  });
  const move = (column) => send(`POST /cards/${copy.id}/move`, { boardId: 'mobile', column, position: 2 });
  expect((await move('Done')).error).toMatch(/no such column/);
  await move('Planned');
  expect([state.cards.includes(copy), cardsIn(state, 'Planned', 'mobile').indexOf(copy)]).toEqual([false, 2]);
});

test('taskflow lets only its author change a comment', async () => {
  const { state, send } = openApi(taskflow);
  const card = state.cards.find(({ comments }) => comments.length > 0);
  const path = ({ id }) => `/cards/${card.id}/comments/${id}`;
  await send(`POST /cards/${card.id}/comments`, { text: 'Frist' });
  await send(`PATCH ${path(card.comments[3])}`, { text: 'First' });
  expect(card.comments[3].text).toBe('First');
  await send(`DELETE ${path(card.comments[3])}`);
  expect((await send(`DELETE ${path(card.comments[0])}`)).error).toMatch(/Only its author/);
  expect(card.comments).toHaveLength(3);
});

test('taskflow renames and sorts a column with its cards, and deletes none that has any', async () => {
  const { state, send } = openApi(taskflow);
  const columns = '/boards/storefront/columns';
  expect((await send(`PATCH ${columns}`, { column: 'To Do', name: 'done' })).error).toMatch(/already/);
  await send(`PATCH ${columns}`, { column: 'To Do', name: 'Next' });
  await send(`POST ${columns}/sort`, { column: 'Next' });
  expect(cardsIn(state, 'Next').map(({ due }) => due)).toEqual([
    '2026-05-02',
    '2026-05-05',
    '2026-05-07',
    null,
    null,
    null,
  ]);
  await send(`POST ${columns}/archive`, { column: 'Next' });
  expect(cardsIn(state, 'Next')).toEqual([]);
  expect((await send(`POST ${columns}/delete`, { column: 'Next' })).error).toMatch(/archived ones too/);
});
