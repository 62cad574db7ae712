import { Command } from 'commander';
import { UserError } from '../common/errors.ts';
import { logText } from '../common/log-text.ts';
import { collectTests } from '../fixtures/loader/collector.ts';
import { survivePipeClosing } from '../reporters/text/stdout.ts';
import { loadDotEnv } from '../store/dot-env.ts';
import { auditCommand } from './commands/audit.ts';
import { buBenchCommand } from './commands/bu-bench.ts';
import { compareCommand } from './commands/compare.ts';
import { consoleCommand } from './commands/console.ts';
import { exportCommand } from './commands/export.ts';
import { gateCommand } from './commands/gate.ts';
import { historyCommand } from './commands/history.ts';
import { initCommand } from './commands/init.ts';
import { judgeCommand } from './commands/judge.ts';
import { listCommand } from './commands/list.ts';
import { proxyCommand } from './commands/proxy.ts';
import { recordCommand } from './commands/record.ts';
import { regradeCommand } from './commands/regrade.ts';
import { reportCommand } from './commands/report.ts';
import { resumeCommand } from './commands/resume.ts';
import { serveCommand } from './commands/serve.ts';

const program = new Command('skidpad')
  .description('A test track for browser agents. To run trials: npx playwright test --project=<alias>')
  .addCommand(listCommand())
  .addCommand(serveCommand())
  .addCommand(auditCommand())
  .addCommand(buBenchCommand())
  .addCommand(compareCommand())
  .addCommand(gateCommand())
  .addCommand(historyCommand())
  .addCommand(reportCommand())
  .addCommand(resumeCommand())
  .addCommand(regradeCommand())
  .addCommand(judgeCommand())
  .addCommand(exportCommand())
  .addCommand(proxyCommand())
  .addCommand(consoleCommand())
  .addCommand(recordCommand())
  .addCommand(initCommand());

survivePipeClosing();
// A command runs no test itself, and a user's config may import all of Skidpad.
collectTests();

try {
  loadDotEnv();
  if (process.argv.length > 2) await program.parseAsync();
  else program.outputHelp();
} catch (error) {
  if (!(error instanceof UserError)) throw error;
  console.error(logText(error.message));
  process.exitCode = 2;
}
