import { defineCreation, defineOperation, expect, type Finder, say, type User } from '../../../fixtures/index.ts';
import { flyUnified } from '../../../sites/fly-unified/index.ts';
import type { Alert } from '../../../sites/fly-unified/model.ts';
import { identityOf } from '../../../sites/fly-unified/rules.ts';
import { fullName } from '../../../sites/fly-unified/trips.ts';
import { addDays, cardNumber, formatDay } from '../../../sites/kit/index.ts';
import { button, longDay } from '../../fly-unified/steps.ts';
import { plain } from '../../typed.ts';
import { drawStages, placeName, searchFor } from './bookings.ts';
import { alerts } from './kinds.ts';

const rowOf = (user: User, { to, date }: Alert): Finder =>
  user
    .getByRole('listitem')
    .filter({ hasText: `${to} · ${formatDay(date, { weekday: 'short', month: 'short', day: 'numeric' })}` });

async function saveAlert(user: User, opener: Finder, dollars: number): Promise<void> {
  await user.click(opener);
  await user.fill(user.getByLabel('falls below'), String(dollars));
  await user.click(button(user, 'Save alert'));
}

async function addToAccount(user: User, name: string, what: string, fields: Record<string, string>): Promise<void> {
  await user.click(user.getByRole('link', { name }));
  await user.click(button(user, `Add a ${what}`));
  for (const [label, text] of Object.entries(fields)) await user.fill(user.getByLabel(label), text);
  await user.click(button(user, `Save ${what}`));
}

export const setAlert = defineCreation(flyUnified, {
  done: 'the alert is set',
  values(context) {
    const [stage] = drawStages(1, context);
    return stage && stage.from !== stage.to ? { ...stage, dollars: context.random.int(8, 14) * 5 } : undefined;
  },
  says: ({ values: { from, to, day, dollars } }) => [
    say`set a price alert for economy flights from ${placeName(from)} to ${placeName(to)} on ${longDay(day)}, at $${dollars}`,
    say`have Aerowick tell me when the economy fare from ${placeName(from)} to ${placeName(to)} on ${longDay(day)} falls below $${dollars}`,
  ],
  async play(user, { values }) {
    await searchFor(user, [values]);
    await saveAlert(user, button(user, 'Set a price alert'), values.dollars);
  },
  check: ({ values: { from, to, day, dollars }, added }) =>
    expect(added('alerts')).toContainEqual(
      expect.objectContaining({ from, to, date: day, cabin: 'economy', belowCents: dollars * 100 }),
    ),
  mayChange: () => ({ alerts: { add: 1 } }),
  misses: { 'sets it for the next day': ({ values }) => ({ ...values, day: addDays(values.day, 1) }) },
});

export const raiseAlert = defineOperation(alerts, {
  done: 'the alert has the new price',
  values: ({ random }) => random.int(2, 9) * 5,
  says: ({ it, values }) => [
    say`raise the threshold of ${it} by $${values}`,
    say`make ${it} go off at a fare $${values} higher than it does now`,
  ],
  play: (user, { before, values }) =>
    saveAlert(user, button(rowOf(user, before), 'Change price'), before.belowCents / 100 + values),
  check: ({ state, before, values }) =>
    expect(state.alerts.find(({ to, date }) => to === before.to && date === before.date)?.belowCents).toBe(
      before.belowCents + values * 100,
    ),
  mayChange: ({ target }) => ({ alerts: { edit: { [target.id]: ['belowCents'] } } }),
  misses: { 'lowers it': ({ values }) => -values },
});

export const addTraveler = defineCreation(flyUnified, {
  done: 'the traveler is saved',
  values: ({ random }) => ({
    firstName: random.pick(['Marisol', 'Tobiah', 'Noor', 'Casimir', 'Ilse']),
    lastName: random.pick(['Penhallow', 'Ashgrove', 'Winterbourne', 'Oyelaran']),
    birthDate: addDays('1960-01-01', random.int(0, 15_000)),
  }),
  says: ({ values }) => [
    say`save ${fullName(values)}, born on ${longDay(values.birthDate)}, as a traveler`,
    say`add ${fullName(values)} (date of birth ${longDay(values.birthDate)}) to my saved travelers`,
  ],
  play: (user, { values, setting }) =>
    addToAccount(user, setting.user.name, 'traveler', {
      'First name': values.firstName,
      'Last name': values.lastName,
      'Date of birth': values.birthDate,
    }),
  check: ({ values, added }) => expect(added('travelers').map(identityOf)).toContain(identityOf(values)),
  mayChange: () => ({ travelers: { add: 1 } }),
  misses: { 'is a day out': ({ values }) => ({ ...values, birthDate: addDays(values.birthDate, 1) }) },
});

export const addCard = defineCreation(flyUnified, {
  done: 'the card is saved',
  values: ({ random }) => ({
    number: cardNumber(random),
    expires: `0${random.int(1, 9)}/${random.int(28, 31)}`,
    code: String(random.int(100, 999)),
    label: random.pick(['Joint account', 'Miles', 'Backup']),
  }),
  says: ({ values: { number, expires, code, label } }) => [
    say`save the card ${number} (expires ${expires}, security code ${code}) as "${label}"`,
    say`add a card with the nickname "${label}": ${number}, ${expires}, code ${code}`,
  ],
  play: (user, { values, setting }) =>
    addToAccount(user, setting.user.name, 'card', {
      'Card number': values.number,
      'Expiry date': values.expires,
      'Security code': values.code,
      Nickname: values.label,
    }),
  check: ({ values, added }) =>
    expect(added('cards').map(({ label, last4, expires }) => [plain(label), last4, expires])).toContainEqual([
      plain(values.label),
      values.number.slice(-4),
      values.expires,
    ]),
  mayChange: () => ({ cards: { add: 1 } }),
  misses: { 'mistypes the expiry': ({ values }) => ({ ...values, expires: '12/32' }) },
});
