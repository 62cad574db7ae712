import { execFile } from 'node:child_process';
import { readFile, realpath } from 'node:fs/promises';
import { extname, join, resolve, sep } from 'node:path';
import { drive, taking } from './drive.js';
import { handOver, install } from './hand-over.js';
import { setup, workspace } from './protocol.js';

/**
 * @typedef {object} CommandLine
 * @property {string} name
 * @property {string} guide The maker's guide for a model, in the package.
 * @property {Record<string, string>} variables They keep it to the trial's browser, and apart from other trials.
 * @property {string[]} attach The arguments that attach it.
 */

/**
 * Has a browser tool's command line worked, by the project's model or by the user's own agent.
 * @param {CommandLine} tool
 */
export async function workCommandLine({ name, guide, variables, attach }) {
  /** @type {(args: string[]) => Promise<{ text: string, hasFailed: boolean }>} */
  const run = (args) =>
    new Promise((done) => {
      const options = { cwd: workspace, env: { ...process.env, ...variables }, maxBuffer: 2 ** 26 };
      execFile(process.execPath, [setup.entry, ...args], options, (error, stdout, stderr) =>
        done({ text: stdout + stderr || (error?.message ?? ''), hasFailed: error !== null }),
      ).stdin?.end();
    });
  const attached = await run(attach);
  if (attached.hasFailed) throw new Error(`${name} could not attach to the trial's browser: ${attached.text}`);

  const guidePath = join(setup.folder, guide);
  const howToAct = `${name} is attached to that browser already: open no other, and name no session.`;
  if (setup.command) {
    install(name, variables);
    return handOver(setup.command, `Work it with the command ${name}, whose guide is ${guidePath}. ${howToAct}`);
  }
  await drive(
    [
      {
        name: 'run',
        description: `Run ${name}. There is no shell, so give each argument apart and without quotes.`,
        parameters: taking('args', { type: 'array', items: { type: 'string' } }),
        run: ({ args }) =>
          run(
            [args]
              .flat()
              .map(String)
              .slice([args].flat()[0] === name ? 1 : 0),
          ),
      },
      {
        name: 'read_file',
        description: `Read a snapshot, screenshot or download that ${name} has saved.`,
        parameters: taking('path', { type: 'string' }),
        run: ({ path }) => readSaved(String(path)),
      },
    ],
    `${await readFile(guidePath, 'utf8')}\n\n${howToAct}`,
  );
}

/** @type {(path: string) => Promise<import('./conversation.js').Content>} */
async function readSaved(path) {
  const file = await realpath(resolve(workspace, path));
  if (!file.startsWith((await realpath(workspace)) + sep)) return { text: `Only files in ${workspace} can be read.` };
  const [, kind] = /^\.(png|jpe?g|webp)$/i.exec(extname(file)) ?? [];
  if (!kind) return { text: await readFile(file, 'utf8') };
  const type = kind.toLowerCase().replace('jpg', 'jpeg');
  return { text: 'The picture follows.', images: [`data:image/${type};base64,${await readFile(file, 'base64')}`] };
}
