import type { Invariants } from '../kit/index.ts';
import { allDiffer } from '../kit/references.ts';
import { optionOf } from './filters.ts';
import type { State } from './model.ts';

export const invariants: Invariants<State> = {
  'the watchlist holds listed stocks, in order': ({ watchlist, stocks }) =>
    watchlist.every(
      ({ id }, index) => stocks.some(({ ticker }) => ticker === id) && id > (watchlist[index - 1]?.id ?? ''),
    ),
  'an alert has a price, and a stock that trades': ({ alerts, stocks }) =>
    alerts.every(
      (alert) => alert.price > 0 && stocks.some(({ ticker, suspended }) => ticker === alert.ticker && !suspended),
    ),
  'no alert is set twice': ({ alerts }) =>
    allDiffer(alerts.map(({ ticker, direction, price }) => `${ticker} ${direction} ${price}`)),
  'a screen uses filters that exist': ({ screen, savedScreens }) =>
    [screen, ...savedScreens].every(({ filters }) =>
      Object.entries(filters).every(([id, value]) => optionOf(id, value)),
    ),
};
