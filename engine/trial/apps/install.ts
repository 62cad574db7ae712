import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { messageOf, UserError } from '../../../common/errors.ts';
import { hashOf } from '../../../store/identity.ts';
import type { Installation } from './definition.ts';
import { inTurn } from './in-turn.ts';
import { type Environment, runToEnd } from './program.ts';

const CONDA_CLIENTS = ['micromamba', 'mamba', 'conda'];
const IS_WINDOWS = process.platform === 'win32';

type Say = (line: string) => void;

/** Installs the software unless it is in the user's cache, and gives the folder of its programs. */
export async function install(id: string, what: Installation, env: Environment, say: Say): Promise<string> {
  const cache = env.XDG_CACHE_HOME || join(homedir(), '.cache');
  const folder = join(cache, 'skidpad', 'apps', `${encodeURIComponent(id)}-${hashOf(what)}`);
  const [prefix, done] = [join(folder, 'software'), join(folder, 'installed')];
  const programs = join(prefix, IS_WINDOWS ? 'Scripts' : 'bin');
  if (existsSync(done)) return programs;

  await inTurn(folder, async () => {
    if (existsSync(done)) return;
    say(`Installing ${id} from ${'pip' in what ? 'PyPI' : 'conda-forge'} into ${folder}, once.`);
    rmSync(prefix, { recursive: true, force: true });
    mkdirSync(folder, { recursive: true });
    try {
      if ('pip' in what) {
        await runToEnd([IS_WINDOWS ? 'python' : 'python3', '-m', 'venv', prefix], env);
        say(`Installing ${id}: ${what.pip.length} Python packages`);
        await runToEnd([join(programs, 'python'), '-m', 'pip', 'install', '--no-compile', ...what.pip], env);
      } else await fromCondaForge(what.conda, prefix, env);
    } catch (error) {
      throw new UserError(`"${id}" could not be installed: ${messageOf(error)}`);
    }
    writeFileSync(done, '');
    say(`Installed ${id}.`);
  });
  return programs;
}

async function fromCondaForge(packages: readonly string[], prefix: string, env: Environment): Promise<void> {
  const client = CONDA_CLIENTS.find((name) => spawnSync(name, ['--version'], { env }).status === 0);
  if (!client) throw new UserError(`it comes from conda-forge. Put one of ${CONDA_CLIENTS.join(', ')} on the PATH.`);
  const options = ['--yes', '--no-deps', '--override-channels', '--channel', 'conda-forge', '--prefix', prefix];
  await runToEnd([client, 'create', ...options, ...packages], env);
}
