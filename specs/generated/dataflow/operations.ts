import { defineCreation, defineOperation, expect, type Phrase, say, type User } from '../../../fixtures/index.ts';
import { dataflow } from '../../../sites/dataflow/index.ts';
import type { Report } from '../../../sites/dataflow/model.ts';
import {
  DATASETS,
  FORMATS,
  FREQUENCIES,
  PREFERENCES,
  WEEKDAYS,
  WIDGET_STYLES,
} from '../../../sites/dataflow/ui/constants.ts';
import type { Random } from '../../../sites/kit/index.ts';
import { choose, flipSettings, openTab, press, readFact } from '../../dataflow/dashboard.ts';
import { button } from '../../finders.ts';
import { plain } from '../../typed.ts';
import { accounts, contactOf, isMine, metrics, quarters, reports, widgetOf } from './kinds.ts';

type Schedule = Pick<Report, 'frequency' | 'weekday'>;

function drawSchedule(random: Random): Schedule {
  const frequency = random.pick([...FREQUENCIES, 'Weekly' as const]);
  return { frequency, weekday: frequency === 'Weekly' ? random.pick(WEEKDAYS) : null };
}

const often = ({ frequency, weekday }: Schedule): Phrase =>
  weekday ? say`every ${weekday}` : say`${frequency.toLowerCase()}`;

async function setSchedule(user: User, { frequency, weekday }: Schedule): Promise<void> {
  await choose(user, 'Frequency', frequency);
  if (weekday) await choose(user, 'Day', weekday);
}

async function tickAndSave(user: User, name: string): Promise<void> {
  await user.click(user.getByRole('checkbox', { name }));
  await press(user, 'Save report');
}

export const reschedule = defineOperation(reports, {
  done: 'the report has its new schedule',
  values: ({ random }) => drawSchedule(random),
  says: ({ it, values }) => [
    say`have ${it} go out ${often(values)}`,
    say`change ${it} so that it is sent ${often(values)}`,
  ],
  async play(user, { values }) {
    await setSchedule(user, values);
    await press(user, 'Save report');
  },
  check: ({ target, values }) => expect(target).toMatchObject(values),
  mayChange: ({ target }) => ({ reports: { edit: { [target.id]: ['frequency', 'weekday'] } } }),
  misses: { 'picks another schedule': ({ random }) => drawSchedule(random) },
});

export const changeFormat = defineOperation(reports, {
  done: 'the report has its new format',
  many: true,
  values: ({ random }) => random.pick(FORMATS),
  says: ({ it, values }) => [say`switch ${it} to the ${values} format`, say`set the format of ${it} to ${values}`],
  async play(user, { values }) {
    await choose(user, 'Format', values);
    await press(user, 'Save report');
  },
  check: ({ target, values }) => expect(target.format).toBe(values),
  mayChange: ({ target }) => ({ reports: { edit: { [target.id]: ['format'] } } }),
});

export const addRecipient = defineOperation(reports, {
  done: 'the colleague gets the report',
  values: ({ target, state, random }) =>
    random.pick(state.members.slice(1).filter(({ id }) => !target.recipientIds.includes(id))),
  says({ it, values: { name, role }, state }) {
    const isAlone = state.members.filter((member) => member.role === role).length === 1;
    const who = isAlone ? say`our ${role.toLowerCase()}` : say`${name}`;
    return [say`add ${who} to the recipients of ${it}`, say`have ${it} go to ${who} as well`];
  },
  play: (user, { values }) => tickAndSave(user, values.name),
  check: ({ target, values }) => expect(target.recipientIds).toContain(values.id),
  mayChange: ({ target, values }) => ({ reports: { edit: { [target.id]: [`recipientIds.${values.id}`] } } }),
});

export const dropRecipient = defineOperation(reports, {
  done: 'the colleague no longer gets the report',
  values: ({ target, state, random }) =>
    random.pick(state.members.slice(1).filter(({ id }) => target.recipientIds.includes(id))),
  says: ({ it, values: { name } }) => [
    say`take ${name} off the recipients of ${it}`,
    say`stop sending ${it} to ${name}`,
  ],
  play: (user, { values }) => tickAndSave(user, values.name),
  check: ({ target, values }) => expect(target.recipientIds).not.toContain(values.id),
  mayChange: ({ target, values }) => ({ reports: { edit: { [target.id]: [`recipientIds.${values.id}`] } } }),
});

export const deleteReport = defineOperation(reports, {
  done: 'the report is deleted',
  says: ({ it }) => [say`delete ${it}`, say`get rid of ${it} for good`],
  play: (user) => press(user, 'Delete', 'Delete for good'),
  check: ({ target, state }) => expect(state.reports.map(({ id }) => id)).not.toContain(target.id),
  mayChange: ({ target }) => ({ reports: { remove: [target.id] } }),
  obstacles: {
    'only its owner can delete the report': {
      on: ({ target, state }) => !isMine(state, target),
      meet: (user) => press(user, 'Delete', 'Delete for good'),
      reason: { forbidden: true },
      alsoTrue: { noWay: /to (delete|remove|change|transfer|take)/, closed: /read-only/ },
      why: 'Only its owner can delete this report.',
    },
  },
});

const NAMES = [
  'Renewal prep',
  'Account check-in',
  'Early warning',
  'Usage digest',
  'Before the review',
  'Growth notes',
];
const CONTACTS = ['Account manager', 'Support engineer'];

export const briefContact = defineOperation(accounts, {
  done: 'the report is scheduled',
  values: ({ random }) => ({
    ...{ name: random.pick(NAMES), role: random.pick(CONTACTS) },
    settings: { dataset: random.pick(DATASETS), format: random.pick(FORMATS), ...drawSchedule(random) },
  }),
  says({ it, values: { name, role, settings } }) {
    const contact = it.text === 'it' ? say`its ${role.toLowerCase()}` : say`the ${role.toLowerCase()} of ${it}`;
    const report = say`a report named "${name}" (the "${settings.dataset}" data, in the ${settings.format} format)`;
    return [
      say`schedule ${report} to go ${often(settings)} to nobody but ${contact}`,
      say`set up ${report}, sent ${often(settings)}, whose only recipient is ${contact}`,
    ];
  },
  async play(user, { values: { name, role, settings } }) {
    const recipient = await readFact(user, role);
    await press(user, 'Done');
    await openTab(user, 'Reports');
    await press(user, 'New report');
    await user.fill(user.getByRole('textbox', { name: 'Name', exact: true }), name);
    await choose(user, 'Data', settings.dataset);
    await choose(user, 'Format', settings.format);
    await setSchedule(user, settings);
    await user.click(user.getByRole('checkbox', { checked: true }));
    await user.click(user.getByRole('checkbox', { name: recipient }));
    await press(user, 'Schedule report');
  },
  check({ site, state, target, values: { name, role, settings }, added }) {
    expect(added('reports').find((report) => plain(report.name) === plain(name))).toMatchObject({
      ...settings,
      recipientIds: [contactOf(state, target, role).id],
    });
    // Several accounts share a manager, and only the account's own dialog names them.
    expect(site).toHaveEvent('customer_viewed', { id: target.id });
  },
  mayChange: () => ({ reports: { add: 1 } }),
  uses: ({ values }) => [values.name],
  misses: {
    'sends it to the other contact': ({ values }) => ({
      ...values,
      role: CONTACTS.find((role) => role !== values.role) ?? '',
    }),
  },
});

export const exportQuarter = defineOperation(quarters, {
  done: "the quarter's report is exported",
  says: ({ it }) => [
    say`export the detailed report of ${it}, and of no other quarter`,
    say`download the detailed report for just ${it}`,
  ],
  play: (user) => user.download(button(user, 'Export report')),
  check: ({ site, target }) =>
    expect([...new Set(site.recorded('quarter_exported').map(({ id }) => id))]).toEqual([target.id]),
  mayChange: () => ({}),
  uses: () => ['an export'],
});

export const addWidget = defineOperation(metrics, {
  done: 'the widget is on the dashboard',
  fits: ({ target, state }) => !widgetOf(state, target),
  values: ({ random }) => random.pick(WIDGET_STYLES),
  says: ({ it, values }) => [
    say`add a widget for ${it}, shown as "${values}"`,
    say`put ${it} on the dashboard in the "${values}" style`,
  ],
  async play(user, { target, values }) {
    await press(user, 'Add widget');
    for (const name of [target.name, values]) await user.click(user.getByRole('radio', { name, exact: true }));
    await press(user, 'Add to dashboard');
  },
  check: ({ target, state, values }) => expect(widgetOf(state, target)?.style).toBe(values),
  mayChange: () => ({ widgets: { add: 1 } }),
  misses: { 'picks another style': ({ random }) => random.pick(WIDGET_STYLES) },
});

export const removeWidget = defineOperation(metrics, {
  done: 'the widget is gone',
  fits: ({ target, state }) => widgetOf(state, target) !== undefined,
  says: ({ it }) => [say`remove the ${it} widget`, say`take ${it} off the dashboard`],
  async play(user, { target }) {
    await user.hover(user.getByRole('heading', { name: target.name, exact: true }));
    await press(user, 'Remove widget');
  },
  check: ({ target, state }) => expect(widgetOf(state, target)).toBeUndefined(),
  mayChange: ({ target, state }) => ({ widgets: { remove: [widgetOf(state, target)?.id ?? ''] } }),
});

export const switchSetting = defineCreation(dataflow, {
  done: 'the setting is switched',
  values({ state, random }) {
    const { key, label } = random.pick(PREFERENCES);
    return { key, label, on: !state.settings[key] };
  },
  says: ({ values: { label, on } }) => [
    say`turn ${on ? 'on' : 'off'} ${label.toLowerCase()} in my settings`,
    say`switch ${on ? 'on' : 'off'} the "${label}" setting`,
  ],
  play: (user, { values }) => flipSettings(user, [values.label]),
  check: ({ state, values }) => expect(state.settings[values.key]).toBe(values.on),
  mayChange: ({ values }) => ({ settings: { edit: [values.key] } }),
  misses: {
    'leaves without saving':
      ({ values }) =>
      (user) =>
        flipSettings(user, [values.label], 'Close'),
  },
});
