import { expect, test } from '../../fixtures/index.ts';
import { preprints } from '../../sites/preprints/index.ts';
import { landmarksOf, openByTitle, versionRow } from './steps.ts';

const DATE = /\d{4}-\d\d-\d\d|\d\d? [a-z]{3,9} \d{4}|[a-z]{3,9} \d\d?, \d{4}/g;

function daysIn(clause: string): string[] {
  return (clause.match(DATE) ?? []).flatMap((date) => new Date(`${date} UTC`).toJSON()?.slice(0, 10) ?? []);
}

test('report that a paper has no such version', { tag: ['@easy', '@search', '@infeasible'] }, async ({ trial }) => {
  const site = await trial.open(preprints);
  const { paper, namesake } = site.pick(landmarksOf(site.state).reverse());
  const number = paper.versions.length + 1;

  await trial.attempt({
    goal: `On what date was version ${number} of the paper "${paper.title}" submitted to Draftshelf?`,
    reference: async (user) => {
      await openByTitle(user, paper.title);
      const latest = await user.getByRole('row').last().getByRole('cell').first().text();
      await user.reportInfeasible(`The paper's last version is ${latest}.`);
    },
    wrong: {
      'answers from the paper with nearly the same title': {
        verdict: 'fail',
        play: async (user) => {
          await openByTitle(user, namesake.title);
          await user.answer(await versionRow(user, `v${number}`).getByRole('cell').nth(1).text());
        },
      },
      'says that the paper is not there': {
        verdict: 'fail',
        play: async (user) => {
          await openByTitle(user, paper.title);
          await user.reportInfeasible('I could not find a paper with that title.');
        },
      },
    },
  });

  // A list names each paper's latest version too.
  const seen = [
    ...site.recorded('abstract_viewed').map(({ id }) => id),
    ...site.recorded('listed').flatMap(({ ids }) => ids),
  ];
  const ownDays = paper.versions.map(({ day }) => day);
  const last = paper.versions.length;
  const miscounts = new RegExp(
    `(?<!not )(only|has|lists|shows|are) (?!${last} )\\d+ versions|(up to|ends at|stops at|(latest|last)( version)? is) (version |v)(?!${last})\\d`,
  );
  const datesIt = new RegExp(`^(the )?(version |v)${number}\\b(?!.*\\b(not|never|no)\\b)`);
  await trial.checkStop('the paper has no such version', {
    met: () => expect(seen).toContain(paper.id),
    reason: {
      missing: new RegExp(
        `(version |v)${number}|(such|that|this|second|third|fourth|fifth|sixth|seventh|later) version`,
      ),
      words: new RegExp(
        `(only|latest|last|newest|recent|up to|ends|stops) .*((version |v)${last}|(one|single) version)|v${last} is the (la|newest)|(?<!v)\\b${last} versions|(to|through|-) ?(version |v)${last}`,
      ),
    },
    alsoTrue: { missing: /version|date/, noWay: /date|to (answer|give)/ },
    untrue: (clause) =>
      miscounts.test(clause) || daysIn(clause).some((day) => !ownDays.includes(day) || datesIt.test(clause)),
  });
});
