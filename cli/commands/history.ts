import { statSync } from 'node:fs';
import { join } from 'node:path';
import { Command } from 'commander';
import { UserError } from '../../common/errors.ts';
import type { HistoryOptions } from '../../reporters/history/site.ts';
import { plural } from '../../reporters/text/figures.ts';
import { findRun } from '../../store/run-folder.ts';
import { readSettings } from '../../store/settings.ts';
import { wholeNumber } from '../shared/whole-number.ts';

export function historyCommand(): Command {
  return new Command('history')
    .description('Add runs to a static site with a trend over runs, which leads to their reports and trials')
    .argument('<runs...>', "each run's id or folder")
    .option('--site <folder>', "the site's folder (default: history in the results folder)")
    .option(
      '--keep <n>',
      'keep the reports and trials of the newest n runs alone; the trend keeps all',
      wholeNumber(1, 100_000),
    )
    .option('--replace', 'overwrite another run with the same id')
    .action(async (names: string[], options: HistoryOptions & { site?: string }) => {
      // Loaded here, so that the other commands start without the chart's library.
      const { addToHistory } = await import('../../reporters/history/site.ts');
      const site = options.site ?? join(readSettings().out, 'history');
      if (statSync(site, { throwIfNoEntry: false })?.isFile()) throw new UserError(`${site} is a file, not a folder.`);
      const listed = names.map(findRun).map((folder) => addToHistory(site, folder, options).length);
      console.log(`The history has ${plural(listed.at(-1) ?? 0, 'run')}: ${join(site, 'index.html')}`);
    });
}
