import type { Trial } from '../../trial/trial.ts';

/** It holds unless it throws. */
export type ExactCheck = [name: string, body: () => unknown];

/** All must hold, so the judge is not paid to rule on a trial that an exact check has failed. */
export async function grade(trial: Trial, exact: ExactCheck[], criteria: string): Promise<void> {
  let held = 0;
  for (const [name, body] of exact) {
    await trial.check(name, { essential: true }, async () => {
      await body();
      held++;
    });
  }
  if (criteria && held === exact.length) await trial.judge(criteria);
}
