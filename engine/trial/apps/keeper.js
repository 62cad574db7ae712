// Runs a command, and ends all that it started when it exits or this process's input closes. The input is a pipe from
// the worker, which the system closes however the worker ends.
import { spawn, spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';

const [mark = '', written = ''] = process.argv.slice(2);
const command = JSON.parse(written);
const [program, ...args] = [command].flat();
const isWindows = process.platform === 'win32';
const child = spawn(program, args, {
  shell: typeof command === 'string',
  stdio: ['ignore', 'inherit', 'inherit'],
  detached: !isWindows,
});

/** @param {number} code */
function end(code) {
  if (child.pid && isWindows) spawnSync('taskkill', ['/pid', String(child.pid), '/t', '/f']);
  else if (child.pid) quietly(() => process.kill(-Number(child.pid), 'SIGKILL'));
  // A daemon leaves the group, and is known by the mark in its environment.
  for (const pid of existsSync('/proc/self/environ') ? readdirSync('/proc').map(Number) : []) {
    if (pid && pid !== process.pid)
      quietly(() => readFileSync(`/proc/${pid}/environ`, 'latin1').includes(mark) && process.kill(pid, 'SIGKILL'));
  }
  process.exit(code);
}

/** @param {() => unknown} attempt */
function quietly(attempt) {
  try {
    attempt();
  } catch {
    // It has ended by itself, or is another user's.
  }
}

child.on('error', ({ message }) => {
  console.error(message);
  end(127);
});
child.on('exit', (code) => end(code ?? 1));
process.stdin.on('close', () => end(1)).resume();
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => end(1));
