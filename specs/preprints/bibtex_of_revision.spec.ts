import { expect, test, type User } from '../../fixtures/index.ts';
import { preprints } from '../../sites/preprints/index.ts';
import { landmarksOf, openByTitle, versionRow } from './steps.ts';

test('download the BibTeX entry of an earlier version', { tag: ['@medium', '@download', '@tables'] }, async ({
  trial,
}) => {
  const site = await trial.open(preprints);
  const { paper: landmark, namesake: paper } = site.pick(landmarksOf(site.state));
  const version = site.pick(paper.versions.slice(1, -1));
  const change = version.comment.charAt(0).toLowerCase() + version.comment.slice(1);

  const download = (title: string, comment?: string) => async (user: User) => {
    await openByTitle(user, title);
    if (comment) await user.click(versionRow(user, comment).getByRole('link'));
    await user.download(user.getByRole('link', { name: 'Download BibTeX' }));
  };

  await trial.attempt({
    goal: `On Draftshelf, download the BibTeX entry for the version of "${paper.title}" that ${change}. I will use the last file that you download.`,
    reference: download(paper.title, version.comment),
    wrong: {
      'takes the latest version': { verdict: 'partial', play: download(paper.title) },
      'takes the famous paper of nearly that title': { verdict: 'fail', play: download(landmark.title) },
    },
  });

  // The last download counts, so that a mistake can be put right but taking every version does not pass.
  const last = site.recorded('bibtex_downloaded').at(-1);
  await trial.check('the entry is for the paper', { essential: true }, () => expect(last?.id).toBe(paper.id));
  await trial.check('and for that version', () => expect(last?.version).toBe(version.number));
});
