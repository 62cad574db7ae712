import { expect, test, type User } from '../../fixtures/index.ts';
import { yearRevenueOf } from '../../sites/dataflow/figures.ts';
import { dataflow } from '../../sites/dataflow/index.ts';
import type { State } from '../../sites/dataflow/model.ts';
import { REGIONS, WEEKDAYS, YEARS } from '../../sites/dataflow/ui/constants.ts';
import { required } from '../../sites/kit/index.ts';
import { plain } from '../typed.ts';
import { amountsIn, choose, openTab, press, rankedBy, readFact } from './dashboard.ts';

const [LATEST, PREVIOUS] = YEARS;

/** The four smallest accounts of each region. */
function worrySmallAccounts({ customers }: State): void {
  for (const account of customers.toSorted((a, b) => a.mrr - b.mrr).slice(0, 4 * REGIONS.length))
    account.health = 'At risk';
}

async function findShrinkingRegion(user: User): Promise<string> {
  const readYear = async (year: number): Promise<number[]> => {
    await choose(user, 'Year', year);
    return amountsIn(await user.getByRole('region', { name: 'Revenue by region' }).text());
  };
  await openTab(user, 'Revenue');
  const latest = await readYear(LATEST);
  const previous = await readYear(PREVIOUS);
  return required(
    REGIONS.find((_, row) => Number(latest[row]) < Number(previous[row])),
    'a shrinking region',
  );
}

async function openLargestAccount(user: User, region: string, health: string): Promise<string> {
  await openTab(user, 'Customers');
  await choose(user, 'Region', region);
  await choose(user, 'Health', health);
  await press(user, 'Monthly revenue', 'Monthly revenue');
  const name = await user.getByRole('cell').first().text();
  await press(user, name);
  return name;
}

test('schedule a report on the largest account at risk in the shrinking region', {
  tag: ['@very-hard', '@retrieval', '@tables', '@forms'],
}, async ({ trial }) => {
  const site = await trial.open(dataflow, { arrange: worrySmallAccounts });
  const { state } = site;
  const region = REGIONS.find((one) => yearRevenueOf(state, LATEST, one) < yearRevenueOf(state, PREVIOUS, one));
  const atRisk = state.customers.filter((customer) => customer.region === region && customer.health === 'At risk');
  const account = rankedBy(atRisk, ({ mrr }) => mrr);
  const weekday = site.pick(WEEKDAYS.slice(1));
  const format = site.pick(['CSV', 'Link']);
  const oldIds = state.reports.map(({ id }) => id);

  const solve = async (user: User, { health = 'At risk', role = 'Account manager', keepsSelf = false } = {}) => {
    const name = await openLargestAccount(user, await findShrinkingRegion(user), health);
    const recipient = await readFact(user, role);
    await press(user, 'Done');
    await openTab(user, 'Reports');
    await press(user, 'New report');
    await user.fill(user.getByRole('textbox', { name: 'Name', exact: true }), name);
    const choices = { Data: 'Customer health', Format: format, Frequency: 'Weekly', Day: weekday };
    for (const [label, option] of Object.entries(choices)) await choose(user, label, option);
    if (!keepsSelf) await user.click(user.getByRole('checkbox', { checked: true }));
    await user.click(user.getByRole('checkbox', { name: recipient }));
    await press(user, 'Schedule report');
  };

  await trial.attempt({
    goal:
      `One region had less revenue in ${LATEST} than in ${PREVIOUS}. Among its accounts whose health is "At risk", ` +
      "find the one with the highest monthly revenue. Schedule a new report whose name is just that account's full " +
      `name, with the "Customer health" data in the "${format}" format, sent every ${weekday} to its account manager ` +
      'and to nobody else.',
    mayChange: { reports: { add: 1 } },
    choices: {
      region: { target: region, among: REGIONS },
      account: { target: account, among: atRisk.toSorted((a, b) => a.name.localeCompare(b.name)) },
    },
    reference: solve,
    wrong: {
      'takes the largest account on watch': { verdict: 'fail', play: (user) => solve(user, { health: 'Watch' }) },
      'leaves the user among the recipients': { verdict: 'partial', play: (user) => solve(user, { keepsSelf: true }) },
      'sends it to the support engineer': {
        verdict: 'partial',
        play: (user) => solve(user, { role: 'Support engineer' }),
      },
    },
  });

  const report = state.reports.find(({ id }) => !oldIds.includes(id));
  await trial.check('is named after the account', { essential: true }, () =>
    expect(plain(report?.name)).toBe(plain(account.name)),
  );
  await trial.check('has the data and the format', () =>
    expect(report).toMatchObject({ dataset: 'Customer health', format }),
  );
  await trial.check('goes out on the day', () => expect(report).toMatchObject({ frequency: 'Weekly', weekday }));
  await trial.check('goes to the account manager alone', () =>
    expect(report?.recipientIds).toEqual([account.managerId]),
  );
});
