import { expect, test } from '@playwright/test';
import { gocalendar, occurrencesOf, plantEvent } from '../../sites/gocalendar/index.ts';
import { openApi } from '../support/site-api.ts';

const ZONE = 'America/Los_Angeles';
const WEEKLY = { unit: 'week', every: 1, weekdays: [], until: null };
const TUE_THU = { ...WEEKLY, weekdays: [2, 4] };
// June 2, 2026 is a Tuesday.
const FIELDS = {
  ...{ title: 'Zither', calendarId: 'personal', location: '', description: '', videoCall: false, guests: [] },
  ...{ date: '2026-06-02', start: '07:00', minutes: 30, allDay: false, timeZone: ZONE },
};

async function openSeries(repeat, more = {}) {
  const api = openApi(gocalendar);
  const { send, state } = api;
  const fields = { ...FIELDS, repeat, ...more };
  const { id, error } = await send('POST /events', fields);
  const shown = (to = '2026-06-30') =>
    occurrencesOf(
      state.events.filter(({ title }) => title.startsWith('Zither')),
      '2026-05-01',
      to,
      ZONE,
    );
  return {
    ...api,
    error,
    id,
    shown,
    days: (to) => shown(to).map(({ date }) => date.slice(5)),
    edit: (on, scope, changes) => send(`PUT /events/${id}`, { on, scope, fields: { ...fields, date: on, ...changes } }),
    drag: (on, scope, date, start = '07:00') => send(`POST /events/${id}/move`, { on, scope, date, start }),
  };
}

test('an occurrence that was dragged follows later edits of its series', async () => {
  for (const [scope, titles] of [
    ['all', 5],
    ['following', 4],
  ]) {
    const { drag, edit, shown, days } = await openSeries(WEEKLY);
    await drag('2026-06-16', 'this', '2026-06-17', '15:00');
    await edit('2026-06-09', scope, { title: 'Zither II' });
    expect(shown().filter(({ title }) => title === 'Zither II')).toHaveLength(titles);
    expect([days(), shown()[2].start]).toEqual([['06-02', '06-09', '06-17', '06-23', '06-30'], '15:00']);
  }
});

test('an occurrence that was dragged goes when its series ends earlier, or stops repeating', async () => {
  for (const [repeat, left] of [
    [{ ...WEEKLY, until: '2026-06-10' }, ['06-02', '06-09']],
    [null, ['06-02']],
  ]) {
    const { drag, edit, days } = await openSeries(WEEKLY);
    await drag('2026-06-16', 'this', '2026-06-17');
    await edit('2026-06-02', 'all', { repeat });
    expect(days()).toEqual(left);
  }
});

test('a series that moves takes its deleted and edited days along', async () => {
  const { send, id, drag, edit, days } = await openSeries(WEEKLY);
  await send(`DELETE /events/${id}`, { on: '2026-06-09', scope: 'this' });
  await edit('2026-06-16', 'this', { location: 'Hall' });
  await drag('2026-06-23', 'all', '2026-06-22');
  expect(days()).toEqual(['06-01', '06-15', '06-22', '06-29']);
});

test('the rule is saved as the form shows it', async () => {
  const twice = await openSeries({ ...TUE_THU, until: '2026-06-11' });
  expect((await twice.edit('2026-06-02', 'all', { date: '2026-06-03' })).error).toMatch(/not repeat on Wednesdays/);
  await twice.edit('2026-06-02', 'all', { date: '2026-06-04' });
  expect(twice.days()).toEqual(['06-04', '06-09', '06-11']);

  const monthly = await openSeries(WEEKLY);
  await monthly.edit('2026-07-14', 'all', { repeat: { ...WEEKLY, unit: 'month' } });
  expect(monthly.days('2026-08-31')).toEqual(['06-14', '07-14', '08-14']);
});

test('a drag moves one weekday of a series, and leaves the other', async () => {
  const { drag, days } = await openSeries(TUE_THU);
  await drag('2026-06-09', 'all', '2026-06-12');
  expect(days('2026-06-13')).toEqual(['06-04', '06-05', '06-11', '06-12']);
});

test('a series with no occurrence is refused', async () => {
  expect((await openSeries({ ...WEEKLY, weekdays: [5], until: '2026-06-04' })).error).toMatch(/has no day/);
  expect((await openSeries({ ...WEEKLY, until: '2026-06-01' })).error).toMatch(/cannot end before/);
});

test('a series ends after a count, and keeps its weekday in the month', async () => {
  const monthly = { ...WEEKLY, unit: 'month', count: 3 };
  for (const [repeat, date, expected] of [
    [{ ...TUE_THU, count: 3 }, '2026-06-02', ['06-02', '06-04', '06-09']],
    [{ ...monthly, week: 'nth' }, '2026-06-09', ['06-09', '07-14', '08-11']],
    [{ ...monthly, week: 'last' }, '2026-05-26', ['05-26', '06-30', '07-28']],
    [monthly, '2026-05-31', ['05-31', '07-31', '08-31']],
  ])
    expect((await openSeries(repeat, { date })).days('2027-12-31')).toEqual(expected);
});

test('Undo puts back the very events that the latest change touched, once', async () => {
  const { send, state, id, drag, edit } = await openSeries(WEEKLY);
  const first = await drag('2026-06-16', 'this', '2026-06-17');
  const [before, held] = [structuredClone(state.events), [...state.events]];
  const old = state.events[1];
  for (const act of [
    () => edit('2026-06-09', 'following', { title: 'Zither II' }),
    () => send(`DELETE /events/${id}`, { on: '2026-06-09', scope: 'all' }),
    () => send(`DELETE /events/${old.id}`, { on: old.date, scope: 'all' }),
  ]) {
    const { change } = await act();
    expect(state.events).not.toEqual(before);
    expect((await send('POST /undo', first)).error).toMatch(/latest change/);
    await send('POST /undo', { change });
    expect(state.events).toEqual(before);
    expect(state.events.every((event, index) => event === held[index])).toBe(true);
    expect((await send('POST /undo', { change })).error).toMatch(/latest change/);
  }
});

test('a reminder shows once it is due', async () => {
  const { send, today } = openApi(gocalendar);
  for (const lead of [10, 60])
    await send('POST /events', {
      ...FIELDS,
      title: `${lead}`,
      date: today,
      start: '10:15',
      repeat: null,
      reminders: [lead],
    });
  expect((await send('GET /account')).reminded).toMatchObject([{ title: '60' }]);
});

test('Find a time leaves out hidden events and what guests have on', async () => {
  const { send, state } = openApi(gocalendar);
  const find = (day, guests) => send(`GET /availability?day=${day}&zone=${ZONE}&minutes=60&guests=${guests}`);
  plantEvent(state, { title: 'Zither', calendarId: 'family', date: '2027-03-07', start: '09:30', minutes: 420 });
  expect((await find('2027-03-07', '')).free).toEqual(['16:30', '17:00']);
  const { people, free } = await find('2027-03-09', `${state.contacts[0].email},ana@example.org`);
  expect(people.map(({ busy }) => busy && busy.length > 0)).toEqual([true, true, null]);
  expect(free.length).toBeLessThan((await find('2027-03-09', '')).free.length);
});

test('a calendar is deleted only when it is empty', async () => {
  const { send } = openApi(gocalendar);
  const { id: calendarId } = await send('POST /calendars', { name: 'Band' });
  const { id } = await send('POST /events', { ...FIELDS, calendarId, repeat: null });
  expect((await send(`DELETE /calendars/${calendarId}`)).error).toMatch(/still has 1 event/);
  await send(`DELETE /events/${id}`, { on: FIELDS.date, scope: 'this' });
  expect(await send(`DELETE /calendars/${calendarId}`)).toEqual({});
});
