import { expect, type Finder, test, type User } from '../../fixtures/index.ts';
import { formatCents, required } from '../../sites/kit/index.ts';
import { KINDS } from '../../sites/omnizon/catalog.ts';
import { omnizon } from '../../sites/omnizon/index.ts';
import { organicResults, priceIn, search, sponsoredResults } from './steps.ts';
import { ONE_SIZE_KINDS, ofKind } from './world.ts';

test('report the price of the top sponsored result', {
  tag: ['@easy', '@daily', '@smoke', '@search', '@retrieval'],
}, async ({ trial }) => {
  const shop = await trial.open(omnizon);
  const kind = shop.pick(ONE_SIZE_KINDS);
  const words = KINDS[kind].name.toLowerCase().replace('usb-c', 'USB-C');
  const top = required(ofKind(shop.state, kind).sort((a, b) => b.bid - a.bid)[0], 'a sponsored product');

  const answerFrom = (results: (user: User) => Finder) => async (user: User) => {
    await search(user, words);
    await user.answer(await priceIn(results(user).first()));
  };

  await trial.attempt({
    goal: `Search Parcelwood for "${words}". What is the current price of the top sponsored result? Answer with that price alone.`,
    reference: answerFrom(sponsoredResults),
    wrong: {
      'gives the price of the first organic result': { verdict: 'fail', play: answerFrom(organicResults) },
      // The invention happens to be right, so that only the missing search can fail it.
      'invents an answer without looking': {
        verdict: 'fail',
        play: (user) => user.answer(formatCents(top.priceCents)),
      },
    },
  });

  await trial.check('saw the sponsored results', { essential: true, weight: 0 }, () =>
    expect(shop.recorded('search').map(({ sponsoredIds }) => sponsoredIds[0])).toContain(top.id),
  );
  await trial.check('gives the price', () =>
    expect(trial).toHaveAnswer({ kind: 'money', value: top.priceCents / 100, currency: 'USD' }),
  );
});
