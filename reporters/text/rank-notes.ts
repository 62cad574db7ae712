import { groupBy } from '../../common/group-by.ts';
import type { Standing } from '../board/standing.ts';
import { SIGNIFICANCE, scenariosToShow } from '../board/statistics.ts';
import { plural } from './figures.ts';

const FEWEST_SCENARIOS = scenariosToShow(SIGNIFICANCE / 2);

const listOf = (standings: Standing[]): string =>
  new Intl.ListFormat('en').format(standings.map(({ project }) => project));

/** Why each rank of one table is shared or missing. */
export function rankNotes(standings: Standing[]): string[] {
  const ranked = standings.filter(({ rank }) => rank !== null);
  const ungraded = standings.filter(({ passRate }) => passRate === null);
  const apart = standings.filter(({ rank, passRate }) => rank === null && passRate !== null);
  const ties = [...groupBy(ranked, ({ rank }) => String(rank))].filter(([, tied]) => tied.length > 1);
  const others = ranked.length > 0 ? `${listOf(ranked)} were` : 'no other project here was';
  return [
    ...ties.map(([rank, tied]) => `${listOf(tied)} share rank ${rank}: ${whyTied(tied)}.`),
    apart.length > 0 &&
      `No rank for ${listOf(apart)}: a rank needs shared trials, and ${others} graded on ${ranked.length > 0 ? 'other' : 'the same'} ones. Run the projects on the same scenarios, seeds and hazards.`,
    ungraded.length > 0 && `No rank for ${listOf(ungraded)}, for lack of a graded trial.`,
  ].filter((note) => note !== false);
}

function whyTied(tied: Standing[]): string {
  const most = Math.max(...tied.map(({ scenarios }) => scenarios));
  return most < FEWEST_SCENARIOS
    ? `with ${plural(most, 'scenario')}, any difference could be noise; it takes at least ${FEWEST_SCENARIOS} to show one`
    : 'the trials that they share show no difference beyond noise';
}
