import { groupBy } from '../../common/group-by.ts';
import type { Standing } from '../board/standing.ts';
import { SIGNIFICANCE, scenariosToShow } from '../board/statistics.ts';
import { plural } from './figures.ts';

const FEWEST_SCENARIOS = scenariosToShow(SIGNIFICANCE / 2);

const listOf = (standings: Standing[]): string =>
  new Intl.ListFormat('en-GB').format(standings.map(({ project }) => project));

/** Why each rank of one table is shared or missing. */
export function rankNotes(standings: Standing[]): string[] {
  const ranked = standings.filter(({ rank }) => rank !== null);
  const ungraded = standings.filter(({ passRate }) => passRate === null);
  const apart = standings.filter(({ rank, passRate }) => rank === null && passRate !== null);
  const ties = [...groupBy(ranked, ({ rank }) => String(rank))].filter(([, tied]) => tied.length > 1);
  const rivals = ranked.length > 0 ? listOf(ranked) : 'another project';
  const mend = standings.length > 1 ? ' Run them on the same scenarios and seeds.' : '';
  return [
    ...ties.map(([rank, tied]) => `${listOf(tied)} share rank ${rank}: ${whyTied(tied)}.`),
    apart.length > 0 && `No rank for ${listOf(apart)}: too few shared trials to compare with ${rivals}.${mend}`,
    ungraded.length > 0 && `No rank for ${listOf(ungraded)}, for lack of a graded trial.`,
  ].filter((note) => note !== false);
}

function whyTied(tied: Standing[]): string {
  const most = Math.max(...tied.map(({ scenarios }) => scenarios));
  return most < FEWEST_SCENARIOS
    ? `with ${plural(most, 'scenario')}, any difference could be noise; it takes at least ${FEWEST_SCENARIOS} to show one`
    : 'the trials that they share show no difference beyond noise';
}
