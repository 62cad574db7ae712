import { expect, type Trial } from '../../../fixtures/index.ts';
import { listingOf } from '../../../sites/staybnb/search.ts';
import type { Lodging, Stay } from './lodging.ts';

/** One reservation stands at the end, and it is this one. */
export async function checkGroupStay(trial: Trial, lodging: Lodging, stay: Stay): Promise<void> {
  const { listingId, checkin, checkout, adults } = stay;
  const titleOf = (id: string): string => listingOf(lodging.state, id).title;
  const booked = lodging.standing();
  await trial.check(`the stay is at ${titleOf(listingId)}`, { weight: 3 }, () =>
    expect(booked.map((one) => titleOf(one.listingId))).toEqual([titleOf(listingId)]),
  );
  await trial.check('the stay is for the right nights', () => expect(booked).toMatchObject([{ checkin, checkout }]));
  await trial.check(`the stay is for ${adults} adults`, () =>
    expect(booked).toMatchObject([{ adults, children: 0, infants: 0 }]),
  );
  await trial.check('the stay is on the work card', () => expect(booked.map(({ cardId }) => cardId)).toEqual(['work']));
}
