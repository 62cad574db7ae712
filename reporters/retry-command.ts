import type { TrialRecord } from '../store/schema.ts';
import { whyNotRetakable } from '../store/stored-trial.ts';
import { trialPath } from '../store/trial-id.ts';
import { quoted } from './pages/shell-quote.ts';

/** The command that hands a trial over just before its first wrong step. `run` is the run's id or folder. */
export function retryCommand({ row, steps }: TrialRecord, run: string): string | null {
  const { firstWrongStep: step, project, control } = row;
  if (!step || steps.slice(0, step - 1).some(whyNotRetakable)) return null;
  const trial = quoted(`${run}/trials/${trialPath(row)}`);
  const [, player] = /^play-([\w-]+)$/.exec(project) ?? [];
  if (player) return `npx skidpad play ${player} start --from ${trial} --step ${step}`;
  return `npx skidpad retry ${trial} --step ${step}${control ? ' --project <agent>' : ''}`;
}
