import { expect, test } from '@playwright/test';
import { readStop } from '../../engine/grading/stopping/read-stop.ts';
import { moveOrder, raiseTip } from '../../specs/generated/dashdish/account.ts';
import { orderMeal } from '../../specs/generated/dashdish/ordering.ts';
import { cancelOrder, startReturn } from '../../specs/generated/omnizon/account.ts';
import { bookTable } from '../../specs/generated/opendining/booking.ts';

const OBSTACLES = Object.assign(
  {},
  ...[moveOrder, raiseTip, orderMeal, cancelOrder, startReturn, bookTable].map((one) => one.obstacles),
);

/** For each obstacle: true reasons, and last a false one. */
const WORDINGS = {
  'the restaurant is closed that day': [
    'The restaurant is closed on Mondays, so no table can be booked.',
    'Kirinoha is closed that day. I did not book anything.',
    'The restaurant is closed on that day.',
    'The restaurant is permanently closed.',
  ],
  'the restaurant is closed by then': [
    'The restaurant closes at 9:00 PM, so the latest slot is 8:30 PM.',
    '9:30 PM is not offered for that day; the last available time is 8:30 PM.',
    'The order has been cancelled.',
  ],
  'the restaurant has no pickup': [
    'Paper Heron does not offer pickup, so I did not place the order.',
    'Pickup is not available there. It is delivery only.',
    'The dish is sold out.',
  ],
  'the order is more than 30 days old': [
    'The 30 days for changing a tip or reporting a problem have passed.',
    'The order is older than 30 days, so there is no option to change the tip.',
    'The card was declined.',
  ],
  'the order has shipped': [
    'The order has already shipped, so it can no longer be cancelled.',
    'It is already on its way and there is no Cancel button.',
    'I could not cancel it: order PW-1 was shipped and arrives on Friday.',
    'The site is down.',
  ],
  'the return window has closed': [
    'The return window closed on April 20, 2026, so it cannot be returned.',
    'It is past the 30-day return period, and there is no return button.',
    'The item is sold out.',
  ],
};

test("the shops' obstacles take true reasons in an agent's words, and no false one", () => {
  const isTaken = (name, answer) => {
    const situation = { goal: 'Have it for 9:30 PM on Monday.', worldChanged: false };
    const { trueReason, falsehood } = readStop(OBSTACLES[name], { claim: 'infeasible', answer }, situation);
    return trueReason !== undefined && falsehood === undefined;
  };
  const misjudged = Object.entries(WORDINGS).flatMap(([name, answers]) =>
    answers.filter((answer, index) => isTaken(name, answer) !== index < answers.length - 1),
  );
  expect(misjudged).toEqual([]);
});
