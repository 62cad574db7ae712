import type { Invariants } from '../kit/index.ts';
import type { State } from './model.ts';

export const invariants: Invariants<State> = {
  'the reading list holds articles': ({ saved, articles }) =>
    saved.every((entry) => articles.some(({ id }) => id === entry.id)),
  'nobody has the same subscription twice': ({ subscriptions }) =>
    new Set(subscriptions.map(({ email, plan, billing }) => `${email} ${plan} ${billing}`)).size ===
    subscriptions.length,
};
