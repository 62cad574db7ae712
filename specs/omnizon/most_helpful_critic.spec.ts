import { expect, test, type User } from '../../fixtures/index.ts';
import { required } from '../../sites/kit/index.ts';
import { KIND_IDS } from '../../sites/omnizon/catalog.ts';
import { omnizon } from '../../sites/omnizon/index.ts';
import { isCritical, reviewsOf } from '../../sites/omnizon/reviews.ts';
import { openProduct } from './steps.ts';
import { ofKind } from './world.ts';

test("find a product's most helpful critical review", { tag: ['@medium', '@retrieval', '@filters'] }, async ({
  trial,
}) => {
  const shop = await trial.open(omnizon);
  const product = shop.pick(ofKind(shop.state, shop.pick(KIND_IDS.toReversed())));
  const candidates = reviewsOf(trial.setting, product).filter((one) => one.verified && isCritical(one));
  const review = required(candidates.sort((a, b) => b.helpful - a.helpful)[0], 'a critical review');

  const answer = (verifiedOnly: boolean) => async (user: User) => {
    await openProduct(user, product.name);
    await user.select(user.getByLabel('Sort reviews'), 'Most helpful');
    await user.select(user.getByLabel('Filter by stars'), 'Critical (1 to 3 stars)');
    if (verifiedOnly) await user.click(user.getByLabel('Verified purchases only'));
    await user.answer(await user.locator('.author').first().text());
  };

  await trial.attempt({
    goal: `Look at the reviews of the "${product.name}". Among verified purchases that gave it 3 stars or fewer, whose review did the most people find helpful? Answer with the reviewer's full name alone.`,
    choices: { review: { target: review, among: candidates.toSorted((a, b) => b.day.localeCompare(a.day)) } },
    reference: answer(true),
    wrong: { 'counts an unverified review': { verdict: 'fail', play: answer(false) } },
  });

  await trial.check('saw that review', { essential: true, weight: 0 }, () =>
    expect(shop.recorded('reviews_listed').flatMap(({ ids }) => ids)).toContain(review.id),
  );
  await trial.check('names the reviewer', () => expect(trial).toHaveAnswer({ kind: 'text', value: review.author }));
});
