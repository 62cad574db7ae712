import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import type { JSONReport, JSONReportSpec, JSONReportSuite } from '@playwright/test/reporter';
import { UserError } from '../../common/errors.ts';
import { PLAYWRIGHT_CLI } from '../../engine/browser/find-browser.ts';
import { readSettings } from '../../store/settings.ts';
import { scenarioOf, siteOf } from '../../store/trial-id.ts';
import { configArguments } from './config.ts';

export interface Scenario {
  scenario: string;
  site: string;
  title: string;
  tags: string[];
  file: string;
}

export const FILTER_HELP = 'part of a scenario name, such as gbr/ or taskflow/taskflow_full, or a tag, such as @smoke';

/** Arguments for `playwright test`. A scenario must match one of the names, and one of the tags. */
export function filterArguments(filters: string[]): string[] {
  const literal = (text: string): string => text.replace(/[.*+?^${}()|[\]\\]/g, '\\$&');
  const tags = filters.filter((filter) => filter.startsWith('@'));
  const names = filters
    .filter((filter) => !filter.startsWith('@'))
    .map((name) => name.replace(/^(\.[\\/])?specs[\\/]/, ''));
  const anyTag = tags.length > 0 ? `(${tags.map(literal).join('|')})(?![\\w-])` : '';
  if (readSettings().cases && names.length > 0) {
    // Tasks share one spec; each has its id as its title, and its site as its last tag.
    const anyName = names.flatMap((name) => {
      const [site = '', ...rest] = name.split('/').map(literal);
      const bySite = rest.length > 0 ? String.raw`${rest.join('/')}.* @\S*${site}$` : String.raw`.* @\S*${site}\S*$`;
      return [bySite, `(?:(?! @).)*${literal(name)}`];
    });
    return [String.raw`--grep=^(?=.*?\.spec\.ts (?:${anyName.join('|')}))(?=.*${anyTag})`];
  }
  return [
    // Playwright matches whole paths; only the last two segments are the scenario's name.
    ...names.map((name) => {
      const [site = '', ...rest] = name.split(/[\\/]/).map(literal);
      return rest.length > 0
        ? String.raw`(?:${site})[\\/]${rest.join('')}[^\\/]*$`
        : String.raw`(?:${site})[^\\/]*([\\/][^\\/]*)?$`;
    }),
    ...(anyTag ? [`--grep=${anyTag}`] : []),
  ];
}

export function listScenarios(filters: string[]): Scenario[] {
  const args = [
    PLAYWRIGHT_CLI,
    'test',
    ...configArguments(filterArguments(filters)),
    '--list',
    '--reporter=json',
    '--pass-with-no-tests',
    '--project=reference',
  ];
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^(PLAYWRIGHT_JSON_OUTPUT|SKIDPAD_HAZARD)/.test(name)),
  );
  const { stdout, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8', maxBuffer: 2 ** 29, env });
  // A spec may print as it loads, ahead of the report.
  const reportAt = stdout.search(/^\{$/m);
  if (reportAt < 0) throw new UserError(stripVTControlCharacters(stderr || stdout).trim());
  const { config, suites, errors } = JSON.parse(stdout.slice(reportAt)) as JSONReport;
  if (errors.length > 0)
    throw new UserError(errors.map(({ message = '' }) => stripVTControlCharacters(message)).join('\n'));

  const specsOf = (suite: JSONReportSuite): JSONReportSpec[] => [
    ...suite.specs,
    ...(suite.suites ?? []).flatMap(specsOf),
  ];
  const scenarios = suites.flatMap(specsOf).map(({ file, title, tags, tests }) => {
    const path = resolve(config.rootDir, file);
    const scenario = scenarioOf(path, tests[0]?.annotations ?? []);
    return { scenario, site: siteOf(scenario), title, tags, file: path };
  });
  if (scenarios.length === 0 && filters.length > 0)
    throw new UserError(`No scenario matches ${filters.join(' ')}. See "npx skidpad list".`);
  return scenarios;
}
