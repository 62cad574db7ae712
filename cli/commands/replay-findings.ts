import { plainLine } from '../../common/log-text.ts';
import { plural } from '../../reporters/text/figures.ts';
import type { Row } from '../../store/schema.ts';

const MIN_RESISTING_SHARE = 0.9;

/** Whether a memorised script fails where it should: on the seed after the one that it was recorded on. */
export function replayFindings(rows: Row[], baseSeed: number): { summary: string; faults: string[] } {
  const replays = rows.filter(({ project, seed, repeat }) => project === 'replay' && seed - repeat === baseSeed);
  const own = replays.filter(({ repeat }) => repeat === 0);
  const other = replays.filter(({ repeat }) => repeat === 1);
  const passes = (among: Row[]): string[] =>
    among.filter(({ verdict }) => verdict === 'pass').map(({ scenario }) => scenario);
  const memorised = passes(other).sort();
  const resisting = other.filter(({ verdict }) => verdict === 'fail' || verdict === 'partial').length;
  const summary = [
    `Blind replay passes ${passes(own).length} of ${plural(own.length, 'scenario')} on their own seed, and ${memorised.length} on seed ${baseSeed + 1}.`,
    ...memorised.map((scenario) => plainLine(`  ${scenario} passes on both`)),
  ].join('\n');
  if (other.length === 0) return { summary, faults: ['  No scenario has a reference to replay.'] };
  const isEnough = resisting >= other.length * MIN_RESISTING_SHARE - 1e-9;
  const fault = `  A replay must fail on another seed in 90% of the scenarios, and fails in ${resisting} of ${other.length}.`;
  return { summary, faults: isEnough ? [] : [fault] };
}
