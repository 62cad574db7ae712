import picomatch from 'picomatch';
import { groupBy } from '../../../common/group-by.ts';
import { MARK_NAMES } from '../../board/marks.ts';
import type { RunData, TrialBrief } from '../data.ts';

const PRIVATE_USE = 0xe000;

export interface Cell {
  project: string;
  trials: TrialBrief[];
  missing: number;
  pass: number;
  graded: number;
  /** Whether its trials differ in verdict, or in answer on one seed. */
  varies: boolean;
  /** Where all its trials share a seed, and so have one right answer. */
  commonAnswer: { text: string; count: number } | null;
}

export interface Line extends Omit<RunData['scenarios'][number], 'scenario'> {
  scenario: string;
  hazard: string | null;
  cells: Cell[];
  disagrees: boolean;
  /** What a search looks at, in lower case. */
  searched: string[];
}

export type Filters = Partial<
  Record<'q' | 'site' | 'tag' | 'hazard' | 'reason' | 'cause' | 'project' | 'show' | 'usage', string>
>;

const anyTrial = (holds: (trial: TrialBrief) => boolean) => (line: Line) =>
  line.cells.some(({ trials }) => trials.some(holds));

export const SHOWN = new Map<string, (line: Line) => boolean>([
  ['not all passed', anyTrial(({ verdict }) => verdict !== 'pass')],
  ['repeats vary', ({ cells }) => cells.some(({ varies }) => varies)],
  ['projects disagree', ({ disagrees }) => disagrees],
  ['errors', anyTrial(({ verdict }) => verdict === 'error')],
  ...MARK_NAMES.map((mark) => [mark, anyTrial(({ marks }) => marks.includes(mark))] as const),
  ['unfinished', ({ cells }) => cells.some(({ missing }) => missing > 0)],
]);

/** A line for each scenario, and one more for each of its hazards. */
export function linesOf(run: Pick<RunData, 'scenarios' | 'projects' | 'trials' | 'missing'>): Line[] {
  const finished = groupBy(run.trials, ({ scenario }) => scenario);
  const missing = groupBy(run.missing, ({ scenario }) => scenario);
  // Controls are meant to differ, so beside real agents they have no say.
  const real = run.projects.filter(({ kind }) => kind !== 'scripted');
  const voters = new Set((real.length > 0 ? real : run.projects).map(({ name }) => name));
  return run.scenarios.flatMap((about) => {
    const [done, toCome] = [finished.get(about.scenario) ?? [], missing.get(about.scenario) ?? []];
    const hazards = [...new Set([...done, ...toCome].map(({ hazard }) => hazard ?? ''))].sort();
    return hazards.map((name): Line => {
      const hazard = name || null;
      const byProject = <T extends RunData['missing'][number]>(trials: T[]): Map<string, T[]> =>
        groupBy(
          trials.filter((trial) => trial.hazard === hazard),
          ({ project }) => project,
        );
      const [own, ownToCome] = [byProject(done), byProject(toCome)];
      const cells = run.projects.map(({ name }) => cellOf(name, own.get(name) ?? [], ownToCome.get(name)?.length ?? 0));
      const { scenario, title, tags } = about;
      const searched = [scenario, scenario.slice(scenario.indexOf('/') + 1), title, ...tags.map((tag) => `@${tag}`)];
      return {
        ...about,
        hazard,
        cells,
        disagrees: disagree(cells.filter(({ project }) => voters.has(project))),
        searched: searched.map((text) => text.toLowerCase()),
      };
    });
  });
}

function cellOf(project: string, trials: TrialBrief[], missing: number): Cell {
  const graded = trials.filter(({ verdict }) => verdict !== 'ungraded');
  const seeds = [...groupBy(trials, ({ seed }) => String(seed)).values()];
  const answersOf = (among: TrialBrief[]): TrialBrief[][] => [
    ...groupBy(
      among.filter(({ answer }) => answer),
      ({ answer }) => String(answer?.id),
    ).values(),
  ];
  const [commonest = []] = seeds.length === 1 ? answersOf(trials).sort((a, b) => b.length - a.length) : [];
  const text = commonest[0]?.answer?.text;
  return {
    project,
    trials,
    missing,
    pass: graded.filter(({ verdict }) => verdict === 'pass').length,
    graded: graded.length,
    varies:
      new Set(graded.map(({ verdict }) => verdict)).size > 1 ||
      seeds.some((same) => same.length > 1 && answersOf(same).length > 1),
    commonAnswer: text === undefined ? null : { text, count: commonest.length },
  };
}

/** One project mostly passes, and another mostly does not. */
function disagree(cells: Cell[]): boolean {
  return cells.some(({ pass, graded }) => pass * 2 > graded) && cells.some(({ pass, graded }) => pass * 2 < graded);
}

export function filterLines(
  lines: Line[],
  { q = '', site, tag, hazard, reason, cause, project, show = '' }: Filters,
): Line[] {
  const terms = q
    .toLowerCase()
    .split(/\s+/)
    .filter((term) => term !== '' && term !== '!')
    .map((term) => ({ isWanted: !term.startsWith('!'), matches: matcherOf(term.replace(/^!/, '')) }));
  return lines
    .filter(
      (line) =>
        (!site || line.site === site) &&
        (!tag || line.tags.includes(tag)) &&
        (!hazard || (line.hazard ?? 'clean') === hazard) &&
        terms.every(({ isWanted, matches }) => line.searched.some(matches) === isWanted),
    )
    .map((line) => (project ? { ...line, cells: line.cells.filter((cell) => cell.project === project) } : line))
    .filter(
      (line) =>
        line.cells.some(({ trials, missing }) => trials.length + missing > 0) &&
        (!reason || anyTrial((trial) => trial.reason === reason)(line)) &&
        (!cause || anyTrial((trial) => trial.cause === cause)(line)) &&
        (SHOWN.get(show)?.(line) ?? true),
    );
}

/** A word is found anywhere in a text; with `*` or `?`, it must match all of it. */
export function matcherOf(term: string): (text: string) => boolean {
  if (!/[*?]/.test(term)) return (text) => text.includes(term);
  // Titles are not paths: a slash, a dot or a bracket in one is a character like any other.
  const plain = (text: string): string =>
    text.replace(/[^\w*?\u0080-\uffff]/g, (sign) => String.fromCharCode(PRIVATE_USE + sign.charCodeAt(0)));
  // One star for each run of wildcards, since `*?*?*?…` would keep a regular expression busy for ever.
  const glob = plain(term).replace(/\*[*?]*/g, (run) => `${run.replaceAll('*', '')}*`);
  const matches = picomatch(glob, { fastpaths: false });
  return (text) => matches(plain(text));
}
