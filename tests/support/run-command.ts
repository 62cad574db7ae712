import { UserError } from '../../common/errors.ts';

/** Runs one of the CLI's commands as `cli/main.ts` would, without the seconds that a new process costs. */
export async function runCommand(command, ...args) {
  const { log, error: logError } = console;
  let output = '';
  console.log = console.error = (text) => {
    output += `${text}\n`;
  };
  try {
    await command.parseAsync(args, { from: 'user' });
    return { status: process.exitCode ?? 0, output };
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return { status: 2, output: error.message };
  } finally {
    Object.assign(console, { log, error: logError });
    process.exitCode = undefined;
  }
}
