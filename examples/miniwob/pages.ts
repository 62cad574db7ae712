import { spawnSync } from 'node:child_process';
import { existsSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { UserError } from '../../common/errors.ts';

const VERSION = '1.1.0';
const CACHE = fileURLToPath(new URL(`../../node_modules/.cache/miniwob-${VERSION}`, import.meta.url));

export const PYTHON = process.platform === 'win32' ? 'python' : 'python3';

/** The html folder of the `miniwob` package, fetched on first use. None of the package's Python is run. */
export function fetchPages(): string {
  const pages = join(CACHE, 'miniwob', 'html');
  if (existsSync(pages)) return pages;

  // Moved into place when whole, so that a broken download is not taken for the package.
  const draft = `${CACHE}.part`;
  for (const folder of [draft, CACHE]) rmSync(folder, { recursive: true, force: true });
  const filesOnly = ['--no-deps', '--only-binary=:all:', '--no-compile', '--ignore-requires-python'];
  const args = ['-m', 'pip', 'install', ...filesOnly, '--target', draft, `miniwob==${VERSION}`];
  const { status, error, stderr } = spawnSync(PYTHON, args, { encoding: 'utf8' });
  if (status !== 0)
    throw new UserError(`"${PYTHON} -m pip" could not fetch miniwob ${VERSION}: ${error?.message ?? stderr.trim()}`);
  renameSync(draft, CACHE);
  return pages;
}
