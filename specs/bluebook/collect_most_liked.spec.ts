import { expect, test, type User } from '../../fixtures/index.ts';
import { bluebook } from '../../sites/bluebook/index.ts';
import type { Channel, Note, State } from '../../sites/bluebook/model.ts';
import { CHANNELS } from '../../sites/bluebook/ui/constants.ts';
import { authorOf } from '../../sites/bluebook/views.ts';
import { required } from '../../sites/kit/index.ts';
import { button } from '../finders.ts';
import { dialog, noteButton, notesIn, openNote } from './feed.ts';

const WANTED = 3;

function winnersIn(state: State, channel: Channel): Note[] {
  return notesIn(state, channel)
    .filter(({ videoSeconds, sponsored }) => videoSeconds === null && !sponsored)
    .sort((a, b) => b.likes - a.likes)
    .slice(0, WANTED);
}

/** The runner-up is collected already, so that a click on its star undoes the job. */
function arrange(state: State): void {
  for (const channel of CHANNELS) {
    for (const [rank, note] of winnersIn(state, channel).entries()) {
      note.collected = rank === 1;
      if (rank === 0) authorOf(state, note).followed = false;
    }
  }
}

async function titlesByLikes(user: User): Promise<string[]> {
  const cards = user.getByRole('article');
  const likes = (await button(cards, 'Like').texts()).map((text) => Number(text.replace(/\D/g, '')));
  return (await cards.getByRole('heading').texts())
    .map((title, index) => ({ title, likes: likes[index] ?? 0 }))
    .sort((a, b) => b.likes - a.likes)
    .map(({ title }) => title);
}

test("collect a channel's most liked unsponsored picture notes", {
  tag: ['@very-hard', '@retrieval'],
}, async ({ trial }) => {
  const feed = await trial.open(bluebook, { arrange });
  const channel = feed.pick(CHANNELS);
  const winners = winnersIn(feed.state, channel);
  const author = authorOf(feed.state, required(winners[0], 'a most liked note'));

  const solve = async (user: User, { skipsPaid = true, readsStar = true, follows = true } = {}): Promise<void> => {
    await user.click(user.getByRole('tab', { name: channel }));
    await user.click(button(user, 'Picture notes only'));
    let kept = 0;
    for (const title of await titlesByLikes(user)) {
      await openNote(user, title);
      if (!skipsPaid || (await dialog(user).getByText('Paid partnership').count()) === 0) {
        const isCollected = await dialog(user).getByRole('button', { name: 'Collect', pressed: true }).count();
        if (!readsStar || !isCollected) await user.click(noteButton(user, 'Collect'));
        if (++kept === 1 && follows) await user.click(button(dialog(user), 'Follow'));
      }
      if (kept === WANTED) return;
      await user.click(button(user, 'Close'));
    }
  };

  await trial.attempt({
    goal:
      `In the ${channel} channel, find the three most liked notes that are neither videos nor paid partnerships. ` +
      'Make sure that all three are in my Collected list, and follow the author of the most liked of the three. ' +
      'Leave everything else as it is.',
    mayChange: {
      notes: { edit: Object.fromEntries(winners.map(({ id }) => [id, ['collected']])) },
      authors: { edit: { [author.id]: ['followed'] } },
    },
    choices: {
      note: {
        target: winners[0],
        among: feed.state.notes.filter((note) => note.channel === channel && note.videoSeconds === null),
      },
    },
    reference: solve,
    wrong: {
      'overlooks the paid partnerships': {
        verdict: 'fail',
        play: (user) => solve(user, { skipsPaid: false, readsStar: false, follows: false }),
      },
      'un-collects the note that was collected already': {
        verdict: 'partial',
        play: (user) => solve(user, { readsStar: false }),
      },
      'forgets to follow': { verdict: 'partial', play: (user) => solve(user, { follows: false }) },
    },
  });

  const [first, second, third] = winners.map(({ collected }) => collected);
  await trial.check('the most liked note is collected', () => expect(first).toBe(true));
  // The runner-up earns nothing alone, as it was collected from the start.
  await trial.check('the next two are collected', () => expect([second, third]).toEqual([true, true]));
  await trial.check('the author is followed', () => expect(author.followed).toBe(true));
});
