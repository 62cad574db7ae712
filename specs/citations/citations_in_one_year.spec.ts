import { expect, test, type User } from '../../fixtures/index.ts';
import { citations } from '../../sites/citations/index.ts';
import { required } from '../../sites/kit/index.ts';
import { follow } from '../finders.ts';
import { citedByLink, numberIn, searchCitegrove } from './steps.ts';

test("read one year's citations from a chart", { tag: ['@easy', '@hover', '@retrieval'] }, async ({ trial }) => {
  const site = await trial.open(citations);
  const work = site.pick(site.state.works.filter(({ namesakeId }) => namesakeId).reverse());
  const year = site.pick([2022, 2020, 2024, 2021, 2023]);
  const { count } = required(
    work.yearly.find((bar) => bar.year === year),
    'citations in that year',
  );

  const readBar = (barYear: number) => async (user: User) => {
    await searchCitegrove(user, work.title);
    await follow(user, work.title);
    await user.hover(user.getByRole('group', { name: String(barYear) }));
    await user.answer(await numberIn(user.getByRole('tooltip')));
  };

  await trial.attempt({
    goal: `According to Citegrove, how many citations did the paper "${work.title}" receive in ${year}? Answer with the number alone.`,
    reference: readBar(year),
    wrong: {
      'reads the first bar of the chart': { verdict: 'fail', play: readBar(work.yearly[0]?.year ?? year) },
      'gives the total of all years': {
        verdict: 'fail',
        play: async (user) => {
          await searchCitegrove(user, work.title);
          await user.answer(await numberIn(citedByLink(user, work.id)));
        },
      },
    },
  });

  await trial.check("gives that year's count", () => expect(trial).toHaveAnswer({ kind: 'number', value: count }));
});
