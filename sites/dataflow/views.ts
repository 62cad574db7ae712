import { matchesWords, required } from '../kit/index.ts';
import { quartersOf, revenueOf, totalOf, yearRevenueOf } from './figures.ts';
import type {
  Customer,
  CustomerPage,
  CustomerRow,
  Link,
  OverviewView,
  Quarter,
  QuarterBar,
  QuarterView,
  RevenueView,
  ShellView,
  State,
} from './model.ts';
import type { CustomerQuery } from './requests.ts';
import { REGIONS } from './ui/constants.ts';

const CUSTOMERS_A_PAGE = 8;

export function nameOf({ members }: State, memberId: string): string {
  return required(
    members.find(({ id }) => id === memberId),
    'a member',
  ).name;
}

export function shellView({ view, settings, workspace, members, notifications }: State): ShellView {
  const unreadCount = notifications.filter(({ read }) => !read).length;
  return { view, settings, workspace, user: required(members[0], 'a user'), unreadCount };
}

export function overviewView(state: State, year: number): OverviewView {
  return {
    widgets: state.widgets.map(({ id, metricId, style }) => {
      const metric = required(
        state.metrics.find((candidate) => candidate.id === metricId),
        'a metric',
      );
      // A plain number shows only the change since last month.
      return { id, style, metric: { ...metric, history: metric.history.slice(style === 'Number' ? -2 : 0) } };
    }),
    bars: quartersOf(state, year).map(quarterBar),
    largest: state.customers
      .toSorted((a, b) => b.mrr - a.mrr)
      .slice(0, 6)
      .map(({ id, name, mrr }) => ({ id, name, mrr })),
  };
}

function quarterBar(quarter: Quarter): QuarterBar {
  const { id, year, name, target } = quarter;
  return { id, year, name, target, revenue: revenueOf(quarter) };
}

export function quarterView(quarter: Quarter): QuarterView {
  const { regions } = quarter;
  return { ...quarterBar(quarter), refunds: totalOf(regions, 'refunds'), deals: totalOf(regions, 'deals'), regions };
}

export function revenueView(state: State, year: number): RevenueView {
  return {
    year,
    months: quartersOf(state, year).flatMap(({ months }) => months),
    regions: REGIONS.map((region) => ({ region, revenue: yearRevenueOf(state, year, region) })),
  };
}

export function customerRow({ managerId: _manager, engineerId: _engineer, ...row }: Customer): CustomerRow {
  return row;
}

export function customerPage({ customers }: State, { region, health, sort, order, page }: CustomerQuery): CustomerPage {
  const matching = customers
    .filter((customer) => (!region || customer.region === region) && (!health || customer.health === health))
    .sort((a, b) => String(a[sort]).localeCompare(String(b[sort]), 'en', { numeric: true }));
  if (order === 'descending') matching.reverse();
  return {
    rows: matching.slice((page - 1) * CUSTOMERS_A_PAGE, page * CUSTOMERS_A_PAGE).map(customerRow),
    total: matching.length,
    pageCount: Math.max(1, Math.ceil(matching.length / CUSTOMERS_A_PAGE)),
  };
}

export function searchResults({ quarters, reports, customers }: State, query: string): Link[] {
  const words = query.toLowerCase().split(/\s+/);
  const offer = (link: Link, ...about: string[]): Link[] =>
    words.every((word) => link.title.toLowerCase().includes(word)) ||
    matchesWords(query, link.title, link.kind, ...about)
      ? [link]
      : [];
  return [
    ...quarters
      .toReversed()
      .flatMap(({ id, name, year }) => offer({ kind: 'quarter', id, title: `${name} ${year} report` })),
    ...reports.flatMap(({ id, name, dataset }) => offer({ kind: 'report', id, title: name }, dataset)),
    ...customers.flatMap(({ id, name, region, plan, health }) =>
      offer({ kind: 'customer', id, title: name }, 'account', region, plan, health),
    ),
  ];
}
