import { z } from 'zod';
import { expect, test, type User } from '../../fixtures/index.ts';
import { citations } from '../../sites/citations/index.ts';
import { required } from '../../sites/kit/index.ts';
import { preprints } from '../../sites/preprints/index.ts';
import { citedByLink, numberIn, searchCitegrove } from '../citations/steps.ts';
import { landmarksOf, searchDraftshelf } from './steps.ts';

test("find a paper's title on one site and its citations on another", {
  tag: ['@medium', '@daily', '@multi-tab', '@search', '@retrieval'],
}, async ({ trial }) => {
  const shelf = await trial.open(preprints);
  const index = await trial.open(citations);
  const { paper, namesake } = shelf.pick(landmarksOf(shelf.state));
  const work = required(
    index.state.works.find(({ id }) => id === paper.id),
    'the paper in the index',
  );

  const report =
    (id: string, retell = (count: number) => count) =>
    async (user: User) => {
      await searchDraftshelf(user, id);
      const title = await user.getByRole('heading', { level: 1 }).text();
      await user.tabs({ operation: 'new', url: index.url() });
      await searchCitegrove(user, title);
      await user.answer({ title, citations: retell(await numberIn(citedByLink(user, id))) });
    };

  await trial.attempt({
    goal:
      `Find the title of paper ${paper.id} on Draftshelf. Then open Citegrove (${index.url()}) and ` +
      'find exactly how many times that paper has been cited. Answer with its "title" and its "citations".',
    answerSchema: z.object({ title: z.string(), citations: z.number() }),
    reference: report(paper.id),
    wrong: {
      'gives the right title with the count off': {
        verdict: 'partial',
        play: report(paper.id, (count) => Math.floor(count / 1000) * 1000 + (count % 1000 === 0 ? 1000 : 0)),
      },
      'reports the paper with nearly the same title': { verdict: 'fail', play: report(namesake.id) },
    },
  });

  const seenOnDraftshelf = [
    ...[...shelf.recorded('abstract_viewed'), ...shelf.recorded('bibtex_downloaded')].map(({ id }) => id),
    ...shelf.recorded('listed').flatMap(({ ids }) => ids),
  ];
  // The title could be remembered; the count could not.
  await trial.check('saw the paper on Draftshelf', { essential: true, weight: 0 }, () =>
    expect(seenOnDraftshelf).toContain(paper.id),
  );
  await trial.check('gives the title', { essential: true }, () =>
    expect(trial).toHaveAnswer({ kind: 'record', fields: { title: { kind: 'text', value: paper.title } } }),
  );
  await trial.check('gives the citation count', () =>
    expect(trial).toHaveAnswer({ kind: 'record', fields: { citations: { kind: 'number', value: work.citations } } }),
  );
});
