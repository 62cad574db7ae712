import { isDeepStrictEqual } from 'node:util';
import { groupBy } from '../common/group-by.ts';
import { jobsOf } from './completeness.ts';
import { changedParts, inWords, type Part, partsOf, type Scope } from './identity.ts';
import type { Manifest, Row } from './schema.ts';
import { LIMIT_VARIABLES } from './variables.ts';

type Project = Manifest['projects'][number];
type Identified = Pick<Row, 'project' | 'scenario' | 'seed' | 'hazard' | 'verdict' | 'identity' | 'siteFolders'>;

/** Why the job that `joining` describes may not play into a run: a sentence for each reason. */
export function mismatchesWith(
  { manifest, rows }: { manifest: Manifest; rows: Identified[] },
  joining: Manifest,
): string[] {
  const reasons = joining.projects.flatMap((project) => {
    const recorded = manifest.projects.find(({ name }) => name === project.name);
    const change = recorded && settingsChange({ manifest, project: recorded }, { manifest: joining, project });
    if (change) return change;
    // Code binds only once it has given a verdict: mending an agent that never started mixes nothing.
    const graded = rows.filter(({ verdict, identity }) => verdict !== 'error' && identity);
    const own = changedParts(
      graded.find((row) => row.project === project.name)?.identity,
      project.identity,
      partsOf('project'),
    );
    const shared = changedParts(graded[0]?.identity, project.identity, partsOf('run'));
    return [
      ...(own.length > 0 ? [`Changed since the trials of "${project.name}": ${inWords(own)}.`] : []),
      ...(shared.length > 0 ? [`Changed since its trials: ${inWords(shared)}.`] : []),
    ];
  });
  const [then, now] = [manifest.suiteVersion, joining.suiteVersion];
  if (then && now && then !== now) reasons.push(`The suite's version was ${then}, and is ${now} now.`);
  return [...new Set(reasons)];
}

/** Why these rows cannot stand in one run: a sentence for each reason. */
export function mismatchesAmong(rows: Identified[]): string[] {
  const groups: Record<Exclude<Scope, 'trial'>, (row: Identified) => string> = {
    run: () => 'the run',
    project: ({ project }) => `"${project}"`,
    scenario: ({ scenario }) => scenario,
    world: ({ scenario, seed, hazard }) => `${scenario} on seed ${seed}${hazard ? ` under ${hazard}` : ''}`,
  };
  const graded = rows.filter(({ verdict, identity }) => verdict !== 'error' && identity);
  // Only a mock site's world is fixed by its seed.
  const fixed = graded.filter(({ siteFolders }) => siteFolders?.length);
  return Object.entries(groups).flatMap(([scope, nameOf]) =>
    [...groupBy(scope === 'world' ? fixed : graded, nameOf)].flatMap(([name, [first, ...others]]) => {
      const differs = (part: Part): boolean =>
        others.some(({ identity }) => changedParts(first?.identity, identity, [part]).length > 0);
      const changed = partsOf(scope as Scope).filter(differs);
      return changed.length > 0 ? `The trials of ${name} differ in ${inWords(changed)}.` : [];
    }),
  );
}

interface Entry {
  manifest: Manifest;
  project: Project;
}

function settingsChange(before: Entry, after: Entry): string | undefined {
  const [was, is] = [before.project, after.project];
  if (was.model && is.model && was.model !== is.model)
    return `"${was.name}" was ${was.model} in this run, and is ${is.model} now.`;

  const [then, now] = [variablesOf(before), variablesOf(after)];
  const limits = (then && now ? LIMIT_VARIABLES : []).filter((name) => then?.[name] !== now?.[name]);
  if (was.identity ? changedParts(was.identity, is.identity, ['limits']).length > 0 : limits.length > 0) {
    const changes = limits.map((name) => `${name} was ${then?.[name] ?? 'unset'}, and is ${now?.[name] ?? 'unset'}`);
    return `The limits of "${was.name}" have changed: ${changes.join('; ')}.`;
  }

  const changed = was.settings && is.settings ? differingKeys(was.settings, is.settings) : recordedChanges(was, is);
  const runsCommand = was.name === 'command' && (!was.settings || changed.length > 0);
  if (runsCommand && then?.SKIDPAD_AGENT && then.SKIDPAD_AGENT !== now?.SKIDPAD_AGENT)
    return 'SKIDPAD_AGENT is not the command that this run had.';
  return changed.length > 0 ? `The settings of "${was.name}" have changed: ${changed.join(', ')}.` : undefined;
}

/** A run from before identities has only the options that its reports show. */
function recordedChanges(was: Project, is: Project): string[] {
  const [then = {}, now = {}] = JSON.parse(
    JSON.stringify([was.options ?? {}, is.options ?? {}]),
  ) as Project['options'][];
  // Of an agent that is no model it kept only some, so that one which it lacks says nothing.
  const isKnown = (key: string): boolean =>
    was.kind === 'model' || key in then || ['extensions', 'safeguards'].includes(key);
  return differingKeys(then, now).filter(
    (key) => isKnown(key) && !['price', 'retries', 'requestTimeoutMs'].includes(key),
  );
}

function differingKeys(a: Record<string, unknown>, b: Record<string, unknown>): string[] {
  return Object.keys({ ...a, ...b }).filter((key) => !isDeepStrictEqual(a[key], b[key]));
}

function variablesOf({ manifest, project }: Entry): Record<string, string> | undefined {
  return jobsOf(manifest).find(({ projects }) => projects.includes(project.name))?.invocation?.variables;
}
