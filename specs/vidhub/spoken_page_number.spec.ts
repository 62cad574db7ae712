import { expect, test, type User } from '../../fixtures/index.ts';
import { vidhub } from '../../sites/vidhub/index.ts';
import { button } from '../finders.ts';
import { follow, lookalikes, revealControls } from './watching.ts';

test('read from the captions what is said in one chapter', {
  tag: ['@medium', '@retrieval', '@hover'],
}, async ({ trial }) => {
  const site = await trial.open(vidhub);
  const { hit, twin } = site.pick(lookalikes(site.state).toReversed());
  const chapter = site.pick(hit.chapters.slice(1).toReversed());

  const answerFrom = (title: string, chapterTitle?: string) => async (user: User) => {
    await follow(user, title);
    if (chapterTitle) {
      await user.click(button(user, '...more'));
      const chapters = user.getByRole('list', { name: 'Chapters' }).getByRole('listitem');
      await user.click(chapters.filter({ hasText: chapterTitle }).getByRole('button'));
    }
    await revealControls(user);
    await user.click(button(user, 'Captions'));
    await user.answer(Number(/page (\d+)/.exec(await user.getByText('To follow along').text())?.[1]));
  };

  await trial.attempt({
    goal:
      `In the chapter "${chapter.title}" of the video "${hit.title}", which page of the notes does the presenter tell ` +
      'viewers to turn to? This computer has no sound. Answer with the page number.',
    // Trying the sound, and slowing the captions down, are fair ways to look for the answer.
    reference: answerFrom(hit.title, chapter.title),
    wrong: {
      'reads the opening caption': { verdict: 'fail', play: answerFrom(hit.title) },
      'watches the video of a similar title': { verdict: 'fail', play: answerFrom(twin.title, chapter.title) },
      'guesses right without looking': { verdict: 'fail', play: (user) => user.answer(chapter.notesPage) },
    },
  });

  await trial.check("saw the chapter's captions", { essential: true, weight: 0 }, () =>
    expect(site).toHaveEvent('caption_served', { id: hit.id, chapter: chapter.title }),
  );
  await trial.check('gives the page', () => expect(trial).toHaveAnswer({ kind: 'number', value: chapter.notesPage }));
});
