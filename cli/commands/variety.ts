import { plainLine } from '../../common/log-text.ts';
import { plural } from '../../reporters/text/figures.ts';

/** A scenario's goal and its shape on each seed. One that is written by hand counts as one shape. */
export interface Drawn {
  scenario: string;
  site: string;
  goals: string[];
  shapes: string[];
}

interface Counts {
  goals: number;
  shapes: number;
}

interface Variety extends Counts {
  sites: number;
  scenarios: (Counts & { scenario: string })[];
}

/** What two scenarios share counts once in the total. */
export function varietyOf(all: Drawn[]): Variety {
  const countsOf = (some: Drawn[]): Counts => ({
    goals: new Set(some.flatMap(({ goals }) => goals)).size,
    shapes: new Set(some.flatMap(({ shapes }) => shapes)).size,
  });
  return {
    ...countsOf(all),
    sites: new Set(all.map(({ site }) => site)).size,
    scenarios: all.map((one) => ({ scenario: one.scenario, ...countsOf([one]) })),
  };
}

export function varietyText({ scenarios, sites, ...total }: Variety): string {
  const width = Math.max(0, ...scenarios.map(({ scenario }) => scenario.length));
  const inWords = ({ goals, shapes }: Counts): string => `${plural(goals, 'goal')} of ${plural(shapes, 'shape')}`;
  const lines = scenarios.map((one) => plainLine(`${one.scenario.padEnd(width)}  ${inWords(one)}`));
  return [...lines, '', `${plural(scenarios.length, 'scenario')} on ${plural(sites, 'site')}: ${inWords(total)}`].join(
    '\n',
  );
}
