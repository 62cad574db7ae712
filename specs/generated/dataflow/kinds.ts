import { defineKind, expect, say, type User } from '../../../fixtures/index.ts';
import { revenueOf, totalOf } from '../../../sites/dataflow/figures.ts';
import { dataflow } from '../../../sites/dataflow/index.ts';
import type { Metric, Report, State } from '../../../sites/dataflow/model.ts';
import { DATASETS, FORMATS, FREQUENCIES, WEEKDAYS } from '../../../sites/dataflow/ui/constants.ts';
import { nameOf } from '../../../sites/dataflow/views.ts';
import { type Random, required } from '../../../sites/kit/index.ts';
import { openTab, press } from '../../dataflow/dashboard.ts';

async function openBySearch(user: User, title: string, kind: string): Promise<void> {
  await user.fill(user.getByPlaceholder('Search accounts'), title);
  await press(user, `${title} ${kind}`);
}

export const isMine = ({ members }: State, { ownerId }: Report): boolean => ownerId === members[0]?.id;
export const widgetOf = ({ widgets }: State, { id }: Metric) => widgets.find(({ metricId }) => metricId === id);

export const accounts = defineKind(dataflow, {
  noun: 'account',
  all: ({ state }) => state.customers,
  name: ({ name }) => [say`${name}`, say`the account ${name}`],
  open: (user, { target }) => openBySearch(user, target.name, 'Customer'),
  seen: ({ site, target }) => expect(site).toHaveEvent('customer_viewed', { id: target.id }),
  properties: {
    plan: { of: ({ plan }) => plan, says: (one, plan) => [say`${plan}-plan ${one}`] },
    health: { of: ({ health }) => health, says: (one, health) => [say`${one} marked "${health}"`] },
    region: { of: ({ region }) => region, says: (one, region) => [say`${one} in ${region}`] },
  },
  orderings: {
    revenue: {
      of: ({ mrr }) => mrr,
      least: (one) => [say`the ${one} with the lowest monthly revenue`],
      most: (one) => [say`the ${one} with the highest monthly revenue`],
    },
    seats: {
      of: ({ seats }) => seats,
      least: (one) => [say`the ${one} with the fewest seats`],
      most: (one) => [say`the ${one} with the most seats`],
    },
    renewal: { of: ({ renewsOn }) => renewsOn, least: (one) => [say`the ${one} that renews soonest`] },
  },
  conditions: {
    engineer({ it, target, state, random }) {
      const { id, name } = random.pick(state.members.filter(({ role }) => role === 'Support engineer'));
      return { says: [say`${name} is the support engineer of ${it}`], holds: target.engineerId === id };
    },
  },
});

export const reports = defineKind(dataflow, {
  noun: 'report',
  all: ({ state }) => state.reports,
  name: ({ name }) => [say`the report "${name}"`, say`the scheduled report "${name}"`],
  open: (user, { target }) => openBySearch(user, target.name, 'Report'),
  seen: ({ site, target }) => expect(site).toHaveEvent('report_viewed', { id: target.id }),
  properties: {
    format: { of: ({ format }) => format, says: (one, format) => [say`${format}-format ${one}`] },
    frequency: { of: ({ frequency }) => frequency.toLowerCase(), says: (one, often) => [say`${often} ${one}`] },
    data: { of: ({ dataset }) => dataset, says: (one, dataset) => [say`${one} on the "${dataset}" data`] },
  },
  orderings: {
    recipients: {
      of: ({ recipientIds }) => recipientIds.length,
      most: (one) => [say`the ${one} with the most recipients`],
    },
  },
});

const REPORT_NAMES = `Board summary, Board revenue digest, Renewal watch, Renewals by region, Onboarding drop-off,
  Feature usage, Seat growth, Support load, Pipeline check, Trial cohorts`.split(/,\s+/);

/** More reports, and none whose name tells whose it is. */
export function addReports(state: State, random: Random): void {
  const ids = state.members.map(({ id }) => id);
  const originals = state.reports.filter((report) => !isMine(state, report)).map(({ name }) => name);
  state.reports = random.shuffle([...originals, ...REPORT_NAMES]).map((name, index) => {
    const frequency = random.pick(FREQUENCIES);
    return {
      ...{ id: `report-${index + 1}`, name, dataset: random.pick(DATASETS), format: random.pick(FORMATS), frequency },
      weekday: frequency === 'Weekly' ? random.pick(WEEKDAYS) : null,
      ownerId: index % 2 === 0 ? required(ids[0], 'the user') : random.pick(ids.slice(1)),
      recipientIds: random.sample(ids, random.int(2, 6)).sort(),
    };
  });
  state.reports = random.shuffle(state.reports);
  state.notifications = state.notifications.filter(({ link }) => link.kind !== 'report');
}

export const quarters = defineKind(dataflow, {
  noun: 'quarter',
  all: ({ state }) => state.quarters,
  name: ({ name, year }) => [say`${name} ${year}`],
  open: (user, { target }) => openBySearch(user, `${target.name} ${target.year} report`, 'Quarter'),
  seen: ({ site, target }) => expect(site).toHaveEvent('quarter_viewed', { id: target.id }),
  properties: {
    year: { of: ({ year }) => String(year), says: (one, year) => [say`${one} of ${year}`], always: true },
    missed: {
      of: (quarter) => revenueOf(quarter) < quarter.target,
      says: (one) => [say`${one} that missed its target`],
    },
  },
  orderings: {
    revenue: {
      of: revenueOf,
      least: (one) => [say`the ${one} with the lowest total revenue`],
      most: (one) => [say`the ${one} with the highest total revenue`],
    },
    refunds: {
      of: ({ regions }) => totalOf(regions, 'refunds'),
      most: (one) => [say`the ${one} with the highest total refunds`],
    },
  },
});

export const metrics = defineKind(dataflow, {
  noun: 'metric',
  all: ({ state }) => state.metrics,
  name: ({ name }) => [say`"${name}"`],
  async open(user) {
    await press(user, 'Dashboard');
    await openTab(user, 'Overview');
  },
  seen: ({ state, target }) => expect(widgetOf(state, target)).toBeDefined(),
});

export const contactOf = (state: State, { managerId, engineerId }: State['customers'][number], role: string) => {
  const id = role === 'Account manager' ? managerId : engineerId;
  return { id, name: nameOf(state, id) };
};
