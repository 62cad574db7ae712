import { Command } from 'commander';
import { plainLine } from '../../common/log-text.ts';
import { plural } from '../../reporters/text/figures.ts';
import { toJson } from '../../store/run-folder.ts';
import { FILTER_HELP, listScenarios } from '../shared/scenarios.ts';

export function listCommand(): Command {
  return new Command('list')
    .description('List the scenarios')
    .argument('[filter...]', FILTER_HELP)
    .option('--json', 'print an array of {scenario, site, title, tags}')
    .action((filters: string[], { json }: { json?: boolean }) => {
      const scenarios = listScenarios(filters);
      if (json) return void process.stdout.write(toJson(scenarios.map(({ file: _, ...listed }) => listed)));
      const width = scenarios.reduce((widest, { scenario }) => Math.max(widest, scenario.length), 0);
      for (const { scenario, title, tags } of scenarios) {
        console.log(plainLine(`${scenario.padEnd(width)}  ${title}  ${tags.map((tag) => `@${tag}`).join(' ')}`));
      }
      console.log(`\n${plural(scenarios.length, 'scenario')}`);
    });
}
