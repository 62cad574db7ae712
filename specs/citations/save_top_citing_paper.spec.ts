import { expect, test, type User } from '../../fixtures/index.ts';
import { citations } from '../../sites/citations/index.ts';
import type { Shelf, Work } from '../../sites/citations/model.ts';
import { search } from '../../sites/citations/search.ts';
import { required } from '../../sites/kit/index.ts';
import { yearOf } from '../../sites/kit/papers.ts';
import { chanceOf } from '../chance.ts';
import { follow } from '../finders.ts';
import { citedByLink, save, searchCitegrove } from './steps.ts';

function addCitations(work: Work, count: number): void {
  work.citations += count;
  required(work.yearly.at(-1), 'a year of citations').count += count;
}

test('save the most cited recent paper that cites another', { tag: ['@medium', '@filters', '@search'] }, async ({
  trial,
}) => {
  const site = await trial.open(citations);
  const { works } = site.state;
  const cited = site.pick(works.filter(({ namesakeId }) => namesakeId));
  const shelf = site.pick<Shelf>(['Thesis background', 'Reading group', 'Thesis', 'Teaching']);
  const citing = works.filter(({ id }) => cited.citedBy.includes(id)).sort((a, b) => b.citations - a.citations);
  // The years asked for leave out the most cited of all, so that the filter matters.
  const since = Math.max(site.pick([2022, 2023, 2021]), yearOf(required(citing[0], 'a citing paper')) + 1);
  const recent = citing.filter((work) => yearOf(work) >= since);
  // Older papers have had longer to be cited, so any one is lifted just past the rest, and the most cited of all with it.
  const target = chanceOf(trial, 'paper').pick(recent);
  addCitations(target, Math.max(...recent.map(({ citations }) => citations)) + 1 - target.citations);
  addCitations(required(citing[0], 'a citing paper'), 1);

  const saveFirst = (filters: string[], chosen: Shelf) => async (user: User) => {
    await searchCitegrove(user, cited.title);
    await user.click(citedByLink(user, cited.id));
    for (const name of filters) await follow(user, name);
    await save(user, user.getByRole('article').first(), chosen);
  };
  const filters = [`Since ${since}`, 'Most cited'];

  await trial.attempt({
    goal:
      `Among the papers from ${since} or later that Citegrove lists as citing "${cited.title}", find the one that ` +
      `is itself the most cited. Save it to my library, on the shelf "${shelf}".`,
    mayChange: { library: { add: 1 } },
    choices: { paper: { target: target, among: search(citing, { query: '', since, sort: 'relevance' }) } },
    reference: saveFirst(filters, shelf),
    wrong: {
      'leaves it on the default shelf': { verdict: 'partial', play: saveFirst(filters, 'To read') },
      'ignores the years': { verdict: 'fail', play: saveFirst(['Most cited'], shelf) },
    },
  });

  const entry = site.state.library.find(({ id }) => id === target.id);
  await trial.check('the paper is in the library', { essential: true }, () => expect(entry).toBeDefined());
  await trial.check('on the shelf asked', () => expect(entry?.shelf).toBe(shelf));
});
