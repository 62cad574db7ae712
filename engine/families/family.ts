import { UserError } from '../../common/errors.ts';
import type { OpenSite } from '../../sites/kit/open-site.ts';
import { isOperation, type Job } from './jobs.ts';
import { WAYS, type Way } from './pointing.ts';

const MOST_PARTS = 4;

/** What a family's tasks are made of, and how hard they are. List a thing twice to have it drawn twice as often. */
export interface Family {
  /** The open sites. The trial starts on the home page of the first. */
  on: readonly [OpenSite, ...OpenSite[]];
  /** Operations, creations and questions. */
  jobs: readonly Job[];
  /** By name alone, by default. */
  pointing?: readonly Way[];
  /** How many things a goal asks for; one of these numbers is drawn. `[1]` by default. */
  parts?: readonly number[];
  /** The share of goals that have an "if … otherwise …". */
  conditional?: number;
  /** The share of goals that cannot be met. */
  impossible?: number;
  /** How many others must come close to an entity that is described, and not named. 1 by default. */
  decoys?: number;
}

export type FullFamily = Required<Family>;

/** Refuses a family that asks for what it has nothing to draw from. */
export function withDefaults(family: Family): FullFamily {
  const { on, jobs, pointing = ['name'], parts = [1], conditional = 0, impossible = 0, decoys = 1 } = family;
  const operations = jobs.filter(isOperation);
  const obstacles = operations.flatMap((job) => Object.entries(job.obstacles ?? {}));
  const isShare = (share: number): boolean => share >= 0 && share <= 1;
  const canPoint = (way: Way): boolean =>
    jobs.some(({ kind, ...job }) => {
      if (typeof way === 'object') return way.kind === kind;
      return { name: true, property: kind.properties, superlative: kind.orderings, all: 'many' in job }[way];
    });
  const idle = pointing.find((way) => !canPoint(way));
  const unplaced = obstacles.find(([, obstacle]) => !obstacle.on && !obstacle.values);

  const fault = [
    jobs.length === 0 && 'has no jobs',
    (parts.length === 0 || parts.some((count) => !Number.isInteger(count) || count < 1 || count > MOST_PARTS)) &&
      `needs "parts" of 1 to ${MOST_PARTS}`,
    operations.length === 0 && parts.some((count) => count > 1) && 'has only questions, and a goal asks one at most',
    !(isShare(conditional) && isShare(impossible)) && 'needs "conditional" and "impossible" of 0 to 1',
    !(Number.isInteger(decoys) && decoys >= 0) && 'needs a whole number of "decoys"',
    typeof idle === 'object' && 'has a clue to a kind that none of its jobs is about',
    typeof idle === 'string' &&
      `cannot point by "${idle}" at any of its jobs. The ways are ${WAYS.join(', ')} and clues`,
    conditional > 0 &&
      !operations.some(({ kind }) => kind.conditions) &&
      'is "conditional", and no kind has conditions',
    impossible > 0 && obstacles.length === 0 && 'is "impossible", and no operation has obstacles',
    // A goal that cannot be met has one part, and must look like those that can.
    impossible > 0 && !parts.includes(1) && 'is "impossible", and so needs 1 among its "parts"',
    unplaced && `has the obstacle "${unplaced[0]}", with neither "on" nor "values"`,
  ].find(Boolean);
  if (fault) throw new UserError(`This family ${fault}.`);
  return { on, jobs, pointing, parts, conditional, impossible, decoys };
}
