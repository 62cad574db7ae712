import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { messageOf, UserError } from '../../../common/errors.ts';
import { hashOf } from '../../../store/identity.ts';
import type { Installation } from './definition.ts';
import { inTurn } from './in-turn.ts';
import { type Environment, MAX_SET_UP_MS, runToEnd } from './program.ts';

const CONDA_FORGE = 'https://conda.anaconda.org/conda-forge';
const CONDA_PLATFORMS: Record<string, string> = {
  'linux x64': 'linux-64',
  'linux arm64': 'linux-aarch64',
  'darwin x64': 'osx-64',
  'darwin arm64': 'osx-arm64',
};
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
    mkdirSync(prefix, { recursive: true });
    try {
      if ('pip' in what) {
        await runToEnd([IS_WINDOWS ? 'python' : 'python3', '-m', 'venv', prefix], env);
        say(`Installing ${id}: ${what.pip.length} Python packages`);
        await runToEnd([join(programs, 'python'), '-m', 'pip', 'install', '--no-compile', ...what.pip], env);
      } else await fromCondaForge(what.conda, prefix, (line) => say(`Installing ${id}: ${line}`));
    } catch (error) {
      throw new UserError(`"${id}" could not be installed: ${messageOf(error)}`);
    }
    writeFileSync(done, '');
    say(`Installed ${id}.`);
  });
  return programs;
}

async function fromCondaForge(builds: Extract<Installation, { conda: object }>['conda'], prefix: string, say: Say) {
  const machine = `${process.platform} ${process.arch}`;
  const platform = CONDA_PLATFORMS[machine] ?? machine;
  const build = builds[platform];
  if (!build) throw new UserError(`it has a build for ${Object.keys(builds).join(', ')}, and this is ${platform}.`);
  await unpackConda(await download(`${CONDA_FORGE}/${platform}/${build.file}.conda`, say), build.sha256, prefix);
}

export async function unpackConda(archive: Buffer, sha256: string, prefix: string): Promise<void> {
  const found = createHash('sha256').update(archive).digest('hex');
  if (found !== sha256) throw new UserError(`the download has the SHA-256 ${found}, and not ${sha256}.`);
  const [{ unzipSync }, { decompress }] = await Promise.all([import('fflate'), import('fzstd')]);
  const [packed] = Object.values(unzipSync(archive, { filter: ({ name }) => name.startsWith('pkg-') }));
  if (!packed) throw new UserError('the download is no conda package.');
  const { status, stderr, error } = spawnSync('tar', ['-xf', '-', '-C', prefix], { input: decompress(packed) });
  if (status !== 0) throw new UserError(`tar failed: ${error?.message ?? stderr}`);
}

async function download(url: string, say: Say): Promise<Buffer> {
  const { fetch, EnvHttpProxyAgent } = await import('undici');
  const options = { dispatcher: new EnvHttpProxyAgent(), signal: AbortSignal.timeout(MAX_SET_UP_MS) };
  const response = await fetch(url, options).catch((error: Error) => {
    throw new UserError(`${url} did not answer: ${messageOf(error.cause ?? error)}`);
  });
  if (!response.ok || !response.body) throw new UserError(`${url} answered ${response.status}.`);
  const megabytes = (bytes: number): number => Math.round(bytes / 1e6);
  const total = Number(response.headers.get('content-length'));
  const chunks: Uint8Array[] = [];
  let [received, saidAt] = [0, 0];
  for await (const chunk of response.body) {
    chunks.push(chunk);
    received += chunk.length;
    if (Date.now() - saidAt < 2000 && received !== total) continue;
    saidAt = Date.now();
    say(`${megabytes(received)}${total ? ` of ${megabytes(total)}` : ''} MB`);
  }
  return Buffer.concat(chunks);
}
