import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { constants } from 'node:os';
import { basename, delimiter, join } from 'node:path';

/** The system's program that makes a sandbox. */
export interface SandboxTool {
  kind: 'bubblewrap' | 'seatbelt';
  path: string;
}

/** A view of this machine that lacks some files and folders, and is otherwise whole. */
export interface Sandbox {
  tool: SandboxTool;
  /** Real paths that exist, none of them inside another. */
  hidden: string[];
}

const INSTALL = 'Install bubblewrap, such as with "sudo apt-get install bubblewrap"';
const ALLOW =
  'On Ubuntu 24.04 or later, run "sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0". In Docker, start the container with --privileged';
// With these, root still reads and writes what other users own. Neither lets it undo a mount.
const ROOT_CAPABILITIES = ['CAP_DAC_OVERRIDE', 'CAP_FOWNER'];
const SHARED_DEVICES = /^(shm|dri|kfd|dxg|snd|nvidia.*)$/;

/** The tool, once it has been seen to work here; else what is wrong, and how to mend it. */
export function findSandboxTool(searchPath: string): SandboxTool | { fault: string } {
  if (process.platform !== 'linux' && process.platform !== 'darwin')
    return { fault: 'This system has none that Skidpad can use. On Windows, run Skidpad in WSL 2' };
  const kind = process.platform === 'linux' ? 'bubblewrap' : 'seatbelt';
  const places = searchPath.split(delimiter).map((folder) => join(folder, 'bwrap'));
  const path = kind === 'bubblewrap' ? places.find(existsSync) : '/usr/bin/sandbox-exec';
  if (!path) return { fault: `bwrap is not on the PATH. ${INSTALL}` };

  const tool: SandboxTool = { kind, path };
  const [, ...args] = inSandbox({ tool, hidden: ['/usr/share'] }, ['/bin/sh', '-c', ':']);
  const { status, stderr, error } = spawnSync(path, args, { encoding: 'utf8', timeout: 20_000 });
  if (status === 0) return tool;
  const said = error?.message ?? (stderr.trim().split('\n')[0] || `exit code ${status}`);
  return {
    fault: `${basename(path)} fails: "${said}". ${kind === 'bubblewrap' ? ALLOW : 'Run Skidpad outside any other sandbox'}`,
  };
}

/** The command line that runs `command` in the sandbox. Folders in `shown` stay usable though they lie in a hidden one. */
export function inSandbox({ tool, hidden }: Sandbox, command: readonly string[], shown: string[] = []): string[] {
  const options =
    tool.kind === 'bubblewrap' ? bubblewrapOptions(hidden, shown) : ['-p', seatbeltProfile(hidden, shown)];
  return [tool.path, ...options, '--', ...command];
}

/** The tool exits in its program's place. Says what an exit code stands for, where it is not the program's own. */
export function endingIn(code: number, firstComplaint = ''): string | undefined {
  if (code !== 0 && /^(bwrap|sandbox-exec): /.test(firstComplaint)) return `could not start (${firstComplaint})`;
  const [signal] = Object.entries(constants.signals).find(([, number]) => number === code - 128) ?? [];
  return signal && `was ended by ${signal}`;
}

function bubblewrapOptions(hidden: string[], shown: string[]): string[] {
  const cover = (path: string): string[] => {
    const found = statSync(path, { throwIfNoEntry: false });
    if (!found || found.isDirectory()) return found ? ['--tmpfs', path] : [];
    // The first reads as empty, so that a program which loads .env carries on; the second cannot be opened.
    return [basename(path) === '.env' ? '--dev-bind' : '--ro-bind', '/dev/null', path];
  };
  const devices = readdirSync('/dev').filter((name) => SHARED_DEVICES.test(name));
  return [
    ['--bind', '/', '/', '--ro-bind-try', '/sys', '/sys'],
    // A disk's device would show root every file.
    ['--dev', '/dev', ...devices.flatMap((name) => ['--dev-bind-try', `/dev/${name}`, `/dev/${name}`])],
    // Another process's entry in /proc leads to its environment, and to the files as it sees them.
    ['--unshare-pid', '--proc', '/proc'],
    ['--cap-drop', 'ALL', ...(process.getuid?.() === 0 ? ROOT_CAPABILITIES.flatMap((one) => ['--cap-add', one]) : [])],
    hidden.flatMap(cover),
    shown.flatMap((folder) => ['--bind', folder, folder]),
  ].flat();
}

/** A later rule wins. A hidden file can be neither read, nor moved or linked to where it could be. */
function seatbeltProfile(hidden: string[], shown: string[]): string {
  const rule = (verb: string, path: string): string => {
    const within = `(subpath ${JSON.stringify(path)})`;
    return `(${verb} file-read-data (require-all ${within} (vnode-type REGULAR-FILE)))(${verb} file-write-unlink file-link ${within})`;
  };
  const rules = [...hidden.map((path) => rule('deny', path)), ...shown.map((path) => rule('allow', path))];
  return `(version 1)(allow default)${rules.join('')}`;
}
