import type { State } from './model.ts';

export const PAYMENT_KINDS = ['hours', 'milestone', 'bonus'] as const;

export interface Payment {
  id: string;
  contractId: string;
  freelancerId: string;
  /** The contract's. */
  title: string;
  kind: (typeof PAYMENT_KINDS)[number];
  label: string;
  cents: number;
  day: string;
}

/** All that the user has paid, newest first. */
export function paymentsOf({ contracts, bonuses }: State, today: string): Payment[] {
  return contracts
    .flatMap(({ id: contractId, freelancerId, title, pay, entries }): Payment[] => {
      const common = { contractId, freelancerId, title };
      const kind = pay === 'hourly' ? 'hours' : 'milestone';
      return [
        ...entries.flatMap(({ label, cents, paid, paidOn = today }, index): Payment[] =>
          paid ? [{ ...common, id: `${contractId}-${index + 1}`, kind, label, cents, day: paidOn }] : [],
        ),
        ...bonuses
          .filter((bonus) => bonus.contractId === contractId)
          .map(({ id, cents, day }): Payment => ({ ...common, id, kind: 'bonus', label: 'Bonus', cents, day })),
      ];
    })
    .reverse()
    .sort((a, b) => b.day.localeCompare(a.day));
}
