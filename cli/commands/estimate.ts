import { Command } from 'commander';
import { scenariosNeeded } from '../../reporters/board/statistics.ts';
import { estimate } from '../../reporters/estimate.ts';
import { terminalDocument } from '../../reporters/text/document.ts';
import { dollars, duration, percent, plural } from '../../reporters/text/figures.ts';
import { FILTER_HELP, scenariosToRun } from '../shared/scenarios.ts';
import { wholeNumber } from '../shared/whole-number.ts';
import { runsWith } from './sides.ts';

interface EstimateOptions {
  project: string[];
  repeatEach: number;
  workers: number;
  difference?: number;
}

export function estimateCommand(): Command {
  return new Command('estimate')
    .description("Estimate a run's cost and time from earlier runs, and the scenarios that a difference needs")
    .argument('[filter...]', FILTER_HELP)
    .requiredOption('--project <name>', 'a project to play; may be repeated', (name, names: string[] = []) => [
      ...names,
      name,
    ])
    .option('--repeat-each <n>', 'trials of each scenario', wholeNumber(1, 100_000), 1)
    .option('--workers <n>', 'how many trials run at once', wholeNumber(1, 1000), 1)
    .option('--difference <points>', 'a gap in pass rate that a comparison should show', wholeNumber(1, 50))
    .action(async (filters: string[], options: EstimateOptions) => {
      const scenarios = (await scenariosToRun(filters)).map(({ scenario }) => scenario);
      console.log(terminalDocument(options.project.map((name) => ({ list: linesOf(name, scenarios, options) }))));
    });
}

function linesOf(project: string, scenarios: string[], { repeatEach, workers, difference }: EstimateOptions): string[] {
  const runs = runsWith([project]).map((folder) => folder.read());
  const { costUsd, durationMs, passRate, played, priced } = estimate(project, scenarios, runs);
  const trials = scenarios.length * repeatEach;
  const basis = (known: number): string =>
    known < scenarios.length ? `, guessed from the others for ${plural(scenarios.length - known, 'scenario')}` : '';
  const rate = passRate ?? 0.5;
  return [
    `${project}: ${plural(trials, 'trial')} of ${plural(scenarios.length, 'scenario')}`,
    costUsd === null
      ? '  Cost: not known, as no earlier trial was priced'
      : `  Cost: about ${dollars(costUsd * repeatEach)}${basis(priced)}`,
    durationMs === null
      ? '  Time: not known, as the results folder has no earlier trial of this project'
      : `  Time: about ${duration((durationMs * repeatEach) / Math.min(workers, trials))} on ${plural(workers, 'worker')}${basis(played)}`,
    ...(difference
      ? [
          `  A gap of ${plural(difference, 'point')} from ${passRate === null ? 'an assumed' : 'its'} ${percent(rate)} takes about ${scenariosNeeded(rate, difference / 100)} scenarios, played once by each agent`,
        ]
      : []),
  ];
}
