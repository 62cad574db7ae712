import { Command } from 'commander';
import { survivePipeClosing } from '../reporters/stdout.ts';
import { loadDotEnv } from '../store/settings.ts';
import { UserError } from '../store/user-error.ts';
import { auditCommand } from './audit.ts';
import { buBenchCommand } from './bu-bench.ts';
import { compareCommand } from './compare.ts';
import { consoleCommand } from './console/command.ts';
import { exportCommand } from './export.ts';
import { gateCommand } from './gate.ts';
import { historyCommand } from './history.ts';
import { initCommand } from './init.ts';
import { judgeCommand } from './judge.ts';
import { listCommand } from './list.ts';
import { proxyCommand } from './proxy.ts';
import { recordCommand } from './record/command.ts';
import { reportCommand } from './report.ts';
import { resumeCommand } from './resume.ts';
import { serveCommand } from './serve.ts';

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
  .addCommand(judgeCommand())
  .addCommand(exportCommand())
  .addCommand(proxyCommand())
  .addCommand(consoleCommand())
  .addCommand(recordCommand())
  .addCommand(initCommand());

survivePipeClosing();

try {
  loadDotEnv();
  if (process.argv.length > 2) await program.parseAsync();
  else program.outputHelp();
} catch (error) {
  if (!(error instanceof UserError)) throw error;
  console.error(error.message);
  process.exitCode = 2;
}
