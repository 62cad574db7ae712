import { defineOperation, expect, say, type User } from '../../../fixtures/index.ts';
import { addDays } from '../../../sites/kit/index.ts';
import { boardWith, cardsIn } from '../../../sites/taskflow/boards.ts';
import type { Card } from '../../../sites/taskflow/model.ts';
import { HOME_BOARD } from '../../../sites/taskflow/ui/constants.ts';
import { membersOf } from '../../../sites/taskflow/views.ts';
import { button } from '../../finders.ts';
import { addChecklistItem, lane } from '../../taskflow/board.ts';
import { plain } from '../../typed.ts';
import { archivedCards, cards, columns, keyOf, leftOn, longDay } from './kinds.ts';

const editing =
  (...fields: string[]) =>
  ({ target }: { target: Card }) => ({ [keyOf(target)]: { edit: { [target.id]: fields } } });

async function setDue(user: User, day: string): Promise<void> {
  await user.click(button(user, 'Due date'));
  await user.fill(user.getByLabel('Date', { exact: true }), day);
  await user.click(button(user, 'Save'));
}

async function toggleMembers(user: User, ...names: string[]): Promise<void> {
  await user.click(button(user, 'Members'));
  for (const name of names) await user.click(user.getByRole('button', { name }));
}

export const archive = defineOperation(cards, {
  done: 'the card is archived',
  many: true,
  says: ({ it }) => [say`archive ${it}`, say`put ${it} in the archive`],
  play: (user) => user.click(button(user, 'Archive')),
  check: ({ target }) => expect(target.archived).toBe(true),
  mayChange: editing('archived'),
});

export const restore = defineOperation(archivedCards, {
  done: 'the card is back on its board',
  says: ({ it }) => [say`bring ${it} back from the archive`, say`unarchive ${it}`],
  play: (user) => user.click(button(user, 'Send back to the board')),
  check: ({ target }) => expect(target.archived).toBe(false),
  mayChange: editing('archived'),
});

const PLACES = ['first', 'second', 'third'];

export const place = defineOperation(cards, {
  done: 'the card is in its new place',
  values({ state, target, random }) {
    // To or from the home board, a card changes lists, which `mayChange` could only allow as a loss and a gain.
    const board =
      target.boardId && random.chance(0.3) ? random.pick(state.boards.slice(1)) : boardWith(state, target.boardId);
    const [column, position] = [random.pick(board.columns), random.int(0, 2)];
    return column === target.column || cardsIn(state, column, board.id).length <= position
      ? undefined
      : { board, column, position };
  },
  says({ it, before, values: { board, column, position } }) {
    const where =
      board.id === (before.boardId ?? HOME_BOARD) ? say`"${column}"` : say`"${column}" on the ${board.name} board`;
    return position === 0
      ? [say`move ${it} to the top of ${where}`, say`put ${it} at the top of ${where}`]
      : [
          say`move ${it} to ${where}, ${PLACES[position] ?? ''} from the top`,
          say`move ${it} into ${PLACES[position] ?? ''} place in ${where}`,
        ];
  },
  async play(user, { values: { board, column, position } }) {
    await user.click(button(user, 'Move'));
    await user.select(user.getByRole('combobox', { name: 'Board' }), board.name);
    await user.select(user.getByRole('combobox', { name: 'Column' }), column);
    await user.fill(user.getByLabel('Place from the top'), `${position + 1}`);
    await user.click(button(user, 'Put it there'));
  },
  check: ({ state, target, values: { board, column, position } }) =>
    expect(cardsIn(state, column, board.id)[position]?.id).toBe(target.id),
  mayChange: editing('boardId', 'column', 'rank'),
  // Another part could shift the cards above it.
  uses: ({ target, values }) => [`order of ${target.column}`, `order of ${values.column}`],
  misses: { 'is one place too low': ({ values }) => ({ ...values, position: values.position + 1 }) },
});

export const schedule = defineOperation(cards, {
  done: 'the due date is set',
  many: true,
  values: ({ today, random }) => ({ due: addDays(today, random.int(3, 60)) }),
  says: ({ it, values: { due } }) => [
    say`schedule ${it} to be due on ${longDay(due)}`,
    say`set the due date of ${it} to ${longDay(due)}`,
  ],
  play: (user, { values }) => setDue(user, values.due),
  check: ({ target, values }) => expect(target.due).toBe(values.due),
  mayChange: editing('due'),
});

export const postpone = defineOperation(cards, {
  done: 'the card is postponed',
  fits: ({ target }) => target.due !== null,
  many: true,
  values: ({ random }) => ({ days: random.pick([2, 3, 5, 10, 14]) }),
  says: ({ it, values: { days } }) => [
    say`postpone ${it} by ${days} days`,
    say`add ${days} days to the due date of ${it}`,
  ],
  play: (user, { before, values }) => setDue(user, addDays(before.due ?? '', values.days)),
  check: ({ target, before, values }) => expect(target.due).toBe(addDays(before.due ?? '', values.days)),
  mayChange: editing('due'),
  misses: { 'is a day short': ({ values }) => ({ days: values.days - 1 }) },
});

export const addMember = defineOperation(cards, {
  done: 'the member is added',
  many: true,
  values: ({ state, random }) => ({ ...random.pick(state.members.slice(1)) }),
  says: ({ it, values: { name } }) => [say`add ${name} to ${it}`, say`add ${name} as a member of ${it}`],
  play: (user, { values }) => toggleMembers(user, values.name),
  check: ({ target, values }) => expect(target.memberIds).toContain(values.id),
  mayChange: (aimed) => editing(`memberIds.${aimed.values.id}`)(aimed),
  obstacles: {
    'that person is not on the board': {
      values({ state, random }) {
        const [first, second] = random.sample(state.members.slice(1), 2).map(({ name }) => name.split(' '));
        const name = `${first?.[0]} ${second?.[1]}`;
        return state.members.some((member) => member.name === name) ? undefined : { id: 'outsider', name, role: '' };
      },
      meet: (user) => user.click(button(user, 'Members')),
      met: ({ site }) => expect(site).toHaveEvent('members_listed'),
      reason: {
        missing: /(on|of|in|to) (the|this) (board|workspace)|member|person|user|name|nobody|no one|match/,
        words: /only (?!(an? |the )?(admin|owner)).*(members|on (the|this) board)/,
      },
      alsoTrue: { noWay: /invit|to (add|assign)/ },
      untrue: /\b(no (such )?card|card (_title_ )?(does not exist|(was|is|could) not (be )?found))/,
      why: 'That person is not a member of this board.',
    },
  },
});

export const handOver = defineOperation(cards, {
  done: 'the card is handed over',
  fits: ({ target }) => target.memberIds.length > 0,
  values: ({ state, target, random }) => ({
    ...random.pick(state.members.slice(1).filter(({ id }) => !target.memberIds.includes(id))),
  }),
  says: ({ it, values: { name } }) => [
    say`hand ${it} over to ${name}, taking everyone else off it`,
    say`make ${name} the only member of ${it}`,
  ],
  play: (user, { state, before, values }) =>
    toggleMembers(user, values.name, ...membersOf(state, before).map(({ name }) => name)),
  check: ({ target, values }) => expect(target.memberIds).toEqual([values.id]),
  mayChange: editing('memberIds'),
  misses: {
    'leaves the others on it':
      ({ values }) =>
      (user) =>
        toggleMembers(user, values.name),
  },
});

export const addItem = defineOperation(cards, {
  done: 'the item is added',
  values: ({ random }) => ({
    text: random.pick([
      'Tell the support team',
      'Update the runbook',
      'Book a review',
      'Check the budget',
      'Take screenshots',
    ]),
  }),
  says: ({ it, values: { text } }) => [
    say`add "${text}" to the checklist of ${it}`,
    say`give ${it} a new checklist item, "${text}"`,
  ],
  play: (user, { values }) => addChecklistItem(user, values.text),
  check({ target, before, values }) {
    const itemsOf = (items: { text: string; done: boolean }[]) => items.map(({ text, done }) => [plain(text), done]);
    expect(itemsOf(target.checklist)).toEqual(itemsOf([...before.checklist, { ...values, done: false }]));
  },
  mayChange: editing('checklist'),
});

export const finishItems = defineOperation(cards, {
  done: 'the checklist is finished',
  fits: ({ target }) => leftOn(target).length > 0,
  says: ({ it }) => [
    say`check off whatever is left on the checklist of ${it}`,
    say`tick all the remaining checklist items of ${it}`,
  ],
  async play(user, { before }) {
    for (const { text } of leftOn(before)) await user.click(user.getByRole('checkbox', { name: text, exact: true }));
  },
  check: ({ target, before }) =>
    expect(target.checklist).toEqual(before.checklist.map((item) => ({ ...item, done: true }))),
  mayChange: editing('checklist'),
});

export const comment = defineOperation(cards, {
  done: 'the comment is posted',
  values: ({ random }) => ({
    text: random.pick([
      'Is this still needed?',
      'Let us talk about this at stand-up.',
      'This is blocked by legal.',
      'Who can take this one?',
      'Ready for a second look.',
    ]),
  }),
  says: ({ it, values: { text } }) => [say`comment "${text}" on ${it}`, say`leave the comment "${text}" on ${it}`],
  async play(user, { values }) {
    await user.fill(user.getByPlaceholder('Write a comment'), values.text);
    await user.click(button(user, 'Comment'));
  },
  check({ target, before, values, setting, today }) {
    const texts = target.comments
      .filter(({ author, day }) => author === setting.user.name && day === today)
      .map(({ text }) => text);
    expect(texts).toSay({ all: [{ kind: 'words', value: values.text }] });
    expect(texts).toNumberAtMost(1);
    expect(target.comments).toEqual(expect.arrayContaining(before.comments));
  },
  mayChange: editing('comments'),
});

export const copy = defineOperation(cards, {
  done: 'the card is copied',
  values: ({ random }) => ({
    title: `${random.pick(['Follow-up', 'Second round', 'Rework', 'Handover'])} for week ${random.int(20, 45)}`,
  }),
  says: ({ it, values: { title } }) => [
    say`make a copy of ${it} named "${title}"`,
    say`copy ${it}, and call the copy "${title}"`,
  ],
  async play(user, { values }) {
    await user.click(button(user, 'Copy'));
    await user.fill(user.getByPlaceholder('Name the copy'), values.title);
    await user.click(button(user, 'Create'));
  },
  check({ before, values, added }) {
    const { column, description, labels, due, memberIds, checklist } = before;
    const made = added(keyOf(before)).find(({ title, archived }) => !archived && plain(title) === plain(values.title));
    expect(made).toMatchObject({
      column,
      description,
      labels,
      due,
      memberIds,
      checklist: checklist.map(({ text }) => ({ text })),
    });
  },
  mayChange: ({ target }) => ({ [keyOf(target)]: { add: 1 } }),
  uses: ({ target }) => [`order of ${target.column}`],
});

export const addCard = defineOperation(columns, {
  done: 'the card is added',
  values: ({ state, today, random }) => ({
    title: `${random.pick(['Plan', 'Review', 'Write up', 'Budget for'])} the ${random.pick(['winter sale', 'partner visit', 'team offsite', 'stock count'])}`,
    due: addDays(today, random.int(3, 60)),
    member: random.pick(state.members.slice(1)),
  }),
  says: ({ it, values: { title, due, member } }) => [
    say`add a card "${title}" to ${it}, due on ${longDay(due)}, with ${member.name} on it`,
    say`create a card for ${member.name} in ${it}, titled "${title}" and due ${longDay(due)}`,
  ],
  async play(user, { target, values }) {
    await user.click(button(lane(user, target.name), 'Add a card'));
    await user.type(`${values.title}\n`);
    await user.click(user.getByRole('heading', { name: values.title, exact: true }));
    await setDue(user, values.due);
    await toggleMembers(user, values.member.name);
  },
  check({ target, added, values: { title, due, member } }) {
    const made = [...added('cards'), ...added('otherCards')].find(
      (card) => !card.archived && plain(card.title) === plain(title),
    );
    expect({ boardId: HOME_BOARD, ...made }).toMatchObject({
      boardId: target.board.id,
      column: target.name,
      due,
      memberIds: [member.id],
    });
  },
  mayChange: ({ target }) => ({ [target.board.id === HOME_BOARD ? 'cards' : 'otherCards']: { add: 1 } }),
  misses: { 'is a day late': ({ values }) => ({ ...values, due: addDays(values.due, 1) }) },
});
