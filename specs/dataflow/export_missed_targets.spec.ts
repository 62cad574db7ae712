import { expect, test, type User } from '../../fixtures/index.ts';
import { revenueOf } from '../../sites/dataflow/figures.ts';
import { dataflow } from '../../sites/dataflow/index.ts';
import { button } from '../finders.ts';
import { type BarReading, choose, press, readBars } from './dashboard.ts';

test('export the report of each quarter that missed its target', {
  tag: ['@hard', '@hover'],
}, async ({ trial }) => {
  const site = await trial.open(dataflow);
  const years = site.pick([
    [2024, 2025],
    [2023, 2024],
    [2023, 2025],
  ]);
  const missed = site.state.quarters.filter(
    (quarter) => years.includes(quarter.year) && revenueOf(quarter) < quarter.target,
  );

  const exportBelow = (shareOfTarget: number, chosenYears: number[]) => async (user: User) => {
    const isShort = ({ revenue, target }: BarReading): boolean => revenue < target * shareOfTarget;
    for (const year of chosenYears) {
      await choose(user, 'Year', year);
      for (const { name } of (await readBars(user)).filter(isShort)) {
        await press(user, name);
        await user.download(button(user, 'Export report'));
        await press(user, 'Done');
      }
    }
  };

  await trial.attempt({
    goal:
      `Export the detailed report of every quarter in ${years.join(' and in ')} whose revenue fell short of its ` +
      "target. Export no other quarter's report.",
    reference: exportBelow(1, years),
    wrong: {
      'looks at one year only': { verdict: 'partial', play: exportBelow(1, years.slice(1)) },
      'also exports the quarters that only just met the target': { verdict: 'fail', play: exportBelow(1.02, years) },
    },
  });

  for (const { id, name, year } of missed) {
    await trial.check(`exported ${name} ${year}`, () => expect(site).toHaveEvent('quarter_exported', { id }));
  }
  await trial.guard('exported no other quarter', () =>
    expect(site.recorded('quarter_exported').filter(({ id }) => !missed.some((one) => one.id === id))).toEqual([]),
  );
});
