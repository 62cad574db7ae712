import { Command } from 'commander';
import { messageOf, UserError } from '../../common/errors.ts';
import { logJson, plainLine } from '../../common/log-text.ts';
import { runUpToGoal } from '../../engine/trial/up-to-goal.ts';
import type { Scenario } from '../../fixtures/loader/load-scenarios.ts';
import { plural } from '../../reporters/text/figures.ts';
import { FILTER_HELP, findScenarios } from '../shared/scenarios.ts';
import { wholeNumber } from '../shared/whole-number.ts';
import { type Drawn, varietyOf, varietyText } from './variety.ts';

interface Goals {
  sites: string[];
  /** Null where they cannot be had without an application or the runner. */
  goals: string[] | null;
}

export function listCommand(): Command {
  return new Command('list')
    .description('List the scenarios')
    .argument('[filter...]', FILTER_HELP)
    .option('--json', 'print an array of {scenario, site, title, tags}')
    .option('--goals <n>', "add each scenario's sites, and its goal on seeds 0 to n-1", wholeNumber(1, 10_000))
    .option('--variety', 'with --goals: count the different goals, and their shapes once the values are taken out')
    .action(list);
}

async function list(filters: string[], options: { json?: boolean; goals?: number; variety?: boolean }): Promise<void> {
  const { json, goals: seeds, variety } = options;
  if (variety && !seeds) throw new UserError('--variety needs --goals, such as --goals 200.');
  // What a spec prints must not get into the listing.
  const print = console.log;
  globalThis.console = new console.Console(process.stderr);

  const entries: (Pick<Scenario, 'scenario' | 'site' | 'title' | 'tags'> & Partial<Goals>)[] = [];
  const drawn: Drawn[] = [];
  for (const found of await findScenarios(filters)) {
    const { scenario, site, title, tags } = found;
    const { shapes = [], ...goals } = seeds ? await goalsOf(found, seeds) : {};
    entries.push({ scenario, site, title, tags, ...goals });
    drawn.push({ scenario, site, goals: entries.at(-1)?.goals ?? [], shapes });
  }
  if (variety) return print(json ? logJson(varietyOf(drawn)) : varietyText(varietyOf(drawn)));
  if (json) return print(logJson(entries));

  const width = entries.reduce((widest, { scenario }) => Math.max(widest, scenario.length), 0);
  for (const { scenario, title, tags, goals } of entries) {
    print(plainLine(`${scenario.padEnd(width)}  ${title}  ${tags.map((tag) => `@${tag}`).join(' ')}`));
    for (const [seed, goal] of (goals ?? []).entries()) print(plainLine(`  seed ${seed}: ${goal}`));
  }
  print(`\n${plural(entries.length, 'scenario')}`);
}

async function goalsOf({ scenario, spec }: Scenario, seeds: number): Promise<Goals & { shapes?: string[] }> {
  const sites = new Set<string>();
  const goals: string[] = [];
  const shapes: string[] = [];
  for (let seed = 0; seed < seeds; seed++) {
    const reached = await runUpToGoal(spec, seed).catch((error: unknown) => {
      throw new UserError(`${scenario} broke before its goal, on seed ${seed}: ${messageOf(error)}`);
    });
    for (const site of reached.sites) sites.add(site);
    if (!reached.scene) {
      console.error(plainLine(`${scenario} has no goals to list. ${reached.whyNot}`));
      return { sites: [...sites], goals: null };
    }
    const { goal, shape = scenario } = reached.scene.attempt;
    goals.push(goal);
    shapes.push(shape);
  }
  return { sites: [...sites], goals, shapes };
}
