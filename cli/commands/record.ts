import { Command } from 'commander';
import { ensureBrowser } from '../../engine/browser/find-browser.ts';
import { requireDisplay } from '../../fixtures/projects/adapters.ts';
import { readSettings } from '../../store/settings.ts';
import { loadConfig } from '../shared/config.ts';
import { audit } from './audit.ts';

export function recordCommand(): Command {
  return new Command('record')
    .description('Do a task once in a window, and get its spec, audited')
    .argument('<site>', "a built-in site's id, a URL, or a module whose default export is defineApp({ … })")
    .option('--goal <text>', 'the goal; it can be typed in the window too')
    .option('--name <name>', "the spec's name (default: the goal's first words)")
    .action(async (subject: string, { goal, name }: { goal?: string; name?: string }) => {
      requireDisplay('Recording');
      // Loaded here, so that the other commands start without the sites.
      const [{ record }, { chromium }] = await Promise.all([import('../record/record.ts'), import('@playwright/test')]);
      const { file, scenario, secrets } = await record({
        ...{ subject, goal, name, seed: readSettings().baseSeed },
        folder: (await loadConfig()).testDir ?? 'scenarios',
        launch: () =>
          chromium.launch({ headless: false, executablePath: ensureBrowser({ env: process.env, headless: false }) }),
        onReady: () => console.log('Do the task in the window, and then press Finish in the small one.'),
      });
      console.log(`Wrote ${file}. Its checks are proposals: read them against the goal, and add a wrong control.`);
      if (Object.keys(secrets).length > 0)
        console.log(`It reads its secrets from ${Object.keys(secrets).join(', ')}; put them in .env.`);
      Object.assign(process.env, secrets);
      await audit([`${scenario}.spec`], { seeds: 1, workers: 1 });
    });
}
