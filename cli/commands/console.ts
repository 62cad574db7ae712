import { Command } from 'commander';
import { UserError } from '../../common/errors.ts';
import { projectInfoOf } from '../../store/run-metadata.ts';
import { loadProjects } from '../shared/config.ts';
import { findScenarios } from '../shared/scenarios.ts';
import { wholeNumber } from '../shared/whole-number.ts';

/** They play only under an audit or a hazard. */
const NOT_BY_HAND = ['replay', 'gullible'];

export function consoleCommand(): Command {
  return new Command('console')
    .description('Open a local page to start, watch, review and browse runs, until stopped')
    .option('--port <n>', 'the port; 0 takes a free one', wholeNumber(0, 65_535), 0)
    .action(async ({ port }: { port: number }) => {
      // Loaded here, so that the other commands start without the sites.
      const [{ SITES }, { serveConsole }] = await Promise.all([
        import('../../sites/all.ts'),
        import('../console/server.ts'),
      ]);
      const projects = new Map(
        (await loadProjects()).map(projectInfoOf).map(({ name, kind, model }) => [name, { name, kind, model }]),
      );
      const choices = {
        projects: [...projects.values()].filter(({ name }) => !NOT_BY_HAND.includes(name)),
        scenarios: (await findScenarios([])).map(({ scenario, title, tags }) => ({ scenario, title, tags })),
        sites: SITES.map(({ id, name }) => ({ id, name })),
      };
      const { url, close } = await serveConsole(choices, port).catch((error: NodeJS.ErrnoException) => {
        throw error.syscall === 'listen'
          ? new UserError(`Port ${port} cannot be used (${error.code}). Leave out --port for a free one.`)
          : error;
      });
      for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => void close());
      console.log(`The console is at ${url}\nPress Ctrl-C to stop it, and any run that it started.`);
    });
}
