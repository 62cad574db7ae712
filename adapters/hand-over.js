import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { brief, end, setup, task, workspace } from './protocol.js';

/**
 * Makes a program that runs the tool on the trial's browser. It holds its variables, since a coding agent may give
 * none of its own to what it starts.
 * @param {string} name
 * @param {Record<string, string>} variables
 */
export function install(name, variables) {
  const words = [...Object.entries(variables).map((pair) => pair.join('=')), process.execPath, setup.entry];
  const line = words.map((word) => `'${word.replaceAll("'", `'\\''`)}'`).join(' ');
  const path = join(workspace, 'bin', name);
  mkdirSync(join(workspace, 'bin'), { recursive: true });
  writeFileSync(path, `#!/bin/sh\nexec env ${line} "$@"\n`, { mode: 0o700 });
  return path;
}

/**
 * Runs the user's own agent. What it prints is its answer, but for the lines of Skidpad's protocol.
 * @param {string | string[]} command
 * @param {string} howToAct
 * @param {Record<string, string>} variables
 */
export async function handOver(command, howToAct, variables = {}) {
  const [program = '', ...args] = [command].flat();
  const PATH = join(workspace, 'bin') + delimiter + process.env.PATH;
  const child = spawn(program, args, {
    shell: typeof command === 'string',
    stdio: ['ignore', 'pipe', 'inherit'],
    env: { ...process.env, ...variables, PATH, AGENT_PROMPT: `${brief}\n${task.startUrl} is open. ${howToAct}` },
  });
  let printed = '';
  child.stdout.setEncoding('utf8').on('data', (chunk) => {
    printed += chunk;
    process.stdout.write(chunk);
  });
  const [code, signal] = await once(child, 'close');
  console.log();
  if (code !== 0) throw new Error(`The command ended with ${signal ?? `code ${code}`}.`);
  const answer = printed.replace(/^\s*\{.*"type"\s*:\s*"(step|usage)".*$/gm, '').trim();
  end(answer ? { status: 'success', answer } : undefined);
}
