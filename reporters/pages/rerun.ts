import type { Manifest, Row } from '../../store/schema.ts';
import { quoted } from './shell-quote.ts';

/** The command that runs this one trial again, in the same world and under the same limits, as a run of its own. */
export function rerunCommand(row: Row, manifest: Pick<Manifest, 'runId' | 'invocation' | 'jobs'>): string {
  // A row that has none is an error of a dead worker, or is older than the run's later jobs.
  const job = manifest.jobs?.find(({ projects }) => projects.includes(row.project));
  const invocation = row.invocation ?? job?.invocation ?? manifest.invocation;
  // Of an agent's command, the run has only a hash.
  const { SKIDPAD_AGENT: _, ...recorded } = invocation?.variables ?? {};
  const variables = Object.entries({
    ...recorded,
    ...(manifest.runId && { SKIDPAD_RERUN_OF: manifest.runId }),
    SKIDPAD_CACHE: 'off',
    SKIDPAD_SEED: String(row.seed),
    SKIDPAD_HAZARD: row.hazard ?? 'clean',
  }).filter(([name]) => /^SKIDPAD_\w+$/.test(name));
  const literal = (text: string): string => text.replace(/[.*+?^${}()|[\]\\]/g, '\\$&');
  const config = invocation?.config;
  const [file = '', title] = row.scenario.split(/--(.+)/);
  const args = [
    // Tasks from files share one spec; each has its id as its title, and its site as its last tag.
    recorded.SKIDPAD_CASES
      ? String.raw`--grep=\.spec\.[jt]s ${literal(row.title)}( @\S+)* @${literal(row.site)}$`
      : String.raw`/${literal(file)}\.(spec|test)\.`,
    // A file that holds several scenarios names each by the words of its titles.
    ...(title && !recorded.SKIDPAD_CASES
      ? [String.raw`--grep=\.[cm]?[jt]sx? [^\w]*${title.split('-').join(String.raw`(@\S+|\W|_)+`)}(@\S+|\W)*$`]
      : []),
    `--project=${row.project}`,
    '--repeat-each=1',
    ...(config && config !== 'playwright.config.ts' ? [`--config=${config}`] : []),
  ];
  const assignments = variables.map(([name, value]) => `${name}=${quoted(value)}`);
  return [...assignments, 'npx playwright test', ...args.map(quoted)].join(' ');
}
