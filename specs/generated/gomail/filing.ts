import { defineOperation, expect, say, type User } from '../../../fixtures/index.ts';
import type { Moment } from '../../../sites/gomail/model.ts';
import { addDays, formatDay, formatTime, type Random } from '../../../sites/kit/index.ts';
import { button } from '../../finders.ts';
import { reader } from '../../gomail/steps.ts';
import { plain } from '../../typed.ts';
import { conversations } from './kinds.ts';

const press = (name: string) => (user: User) => user.click(button(reader(user), name));
const editing = ({ id }: { id: string }, ...fields: string[]) => ({ threads: { edit: { [id]: fields } } });

export const star = defineOperation(conversations, {
  done: 'it is starred',
  fits: ({ target }) => !target.starred,
  many: true,
  says: ({ it }) => [say`star ${it}`, say`put a star on ${it}`],
  play: press('Not starred'),
  check: ({ target }) => expect(target.starred).toBe(true),
  mayChange: ({ target }) => editing(target, 'starred'),
});

export const archive = defineOperation(conversations, {
  done: 'it is archived',
  fits: ({ target }) => target.place === 'inbox',
  many: true,
  says: ({ it }) => [say`archive ${it}`, say`move ${it} to the archive`],
  play: press('Archive'),
  check: ({ target }) => expect(target.place).toBe('archive'),
  mayChange: ({ target }) => editing(target, 'place'),
  misses: { 'moves it to the trash': () => press('Move to trash') },
});

export const unarchive = defineOperation(conversations, {
  done: 'it is in the inbox',
  fits: ({ target }) => target.place === 'archive',
  many: true,
  says: ({ it }) => [say`move ${it} to my inbox`, say`bring ${it} back to the inbox`],
  play: press('Move to inbox'),
  check: ({ target }) => expect(target.place).toBe('inbox'),
  mayChange: ({ target }) => editing(target, 'place'),
});

export const trash = defineOperation(conversations, {
  done: 'it is in the trash',
  many: true,
  says: ({ it }) => [say`move ${it} to the trash`, say`put ${it} in the trash`],
  play: press('Move to trash'),
  check: ({ target }) => expect(target.place).toBe('trash'),
  mayChange: ({ target }) => editing(target, 'place'),
  misses: { 'reports it as spam': () => press('Report spam') },
});

export const addLabel = defineOperation(conversations, {
  done: 'it has the label',
  many: true,
  values: ({ state, random }) => random.pick(state.labels),
  says: ({ it, values }) => [
    say`add the label "${values.name}" to ${it}`,
    say`tag ${it} with my "${values.name}" label`,
  ],
  async play(user, { values }) {
    await press('Labels')(user);
    await user.click(user.getByRole('menuitemcheckbox', { name: values.name }));
  },
  check: ({ target, values }) => expect(target.labelIds).toContain(values.id),
  mayChange: ({ target, values }) => editing(target, `labelIds.${values.id}`),
  misses: { 'gives it another label': ({ state, random }) => random.pick(state.labels) },
});

export const newLabel = defineOperation(conversations, {
  done: 'it has the new label',
  values: ({ random }) => random.pick(['Follow up', 'To print', 'Tax year', 'Keep', 'Household', 'Waiting', 'Ideas']),
  says: ({ it, values }) => [
    say`make a label "${values}" and put it on ${it}`,
    say`add a new label, "${values}", to ${it}`,
  ],
  async play(user, { values }) {
    await press('Labels')(user);
    await user.click(user.getByRole('menuitem', { name: 'Create a label' }));
    await user.fill(user.getByLabel('Label name'), values);
    await user.click(button(user, 'Create'));
  },
  check({ target, before, values, added }) {
    const label = added('labels').find(({ name }) => plain(name) === plain(values));
    expect(target.labelIds).toEqual([...before.labelIds, label?.id ?? values].sort());
  },
  mayChange: ({ target }) => ({ ...editing(target, 'labelIds'), labels: { add: 1 } }),
  uses: ({ values }) => [values],
});

export const drawMoment = (today: string, random: Random): Moment => ({
  day: addDays(today, random.int(1, 20)),
  time: random.pick(['07:30', '09:00', '10:15', '13:00', '14:30', '16:45', '19:00']),
});

export const spoken = ({ day, time }: Moment): string =>
  `${formatTime(time)} on ${formatDay(day, { weekday: 'long', month: 'long', day: 'numeric' })}`;

export async function chooseMoment(user: User, { day, time }: Moment): Promise<void> {
  await user.fill(user.getByLabel('Date', { exact: true }), day);
  await user.fill(user.getByLabel('Time', { exact: true }), time);
  await user.click(button(user, 'Confirm'));
}

export const snooze = defineOperation(conversations, {
  done: 'it is snoozed until then',
  fits: ({ target }) => target.place === 'inbox',
  many: true,
  values: ({ today, random }) => drawMoment(today, random),
  says: ({ it, values }) => [
    say`snooze ${it} until ${spoken(values)}`,
    say`have ${it} leave my inbox and come back at ${spoken(values)}`,
  ],
  async play(user, { values }) {
    await press('Snooze')(user);
    await chooseMoment(user, values);
  },
  check: ({ target, values }) => expect(target.snoozedUntil).toEqual(values),
  mayChange: ({ target }) => editing(target, 'place', 'snoozedUntil'),
  misses: { 'leaves the time at its default': ({ values }) => ({ ...values, time: '08:00' }) },
});
