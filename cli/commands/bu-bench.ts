import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { Command } from 'commander';
import { messageOf, UserError } from '../../common/errors.ts';
import { MAX_FILE_BYTES, readLimitedText, unfenced } from '../../common/files/data-file.ts';
import { parseJson } from '../../common/files/json-file.ts';
import { textOf } from '../../common/read-text.ts';
import { BuBenchTask, decrypt } from '../../engine/formats/listed/bu-bench.ts';
import { assertRoom, TASK_LIST } from '../../engine/formats/task-files.ts';
import { plural } from '../../reporters/text/figures.ts';
import { toJson } from '../../store/run-folder.ts';

const PUBLISHED_AT = 'https://raw.githubusercontent.com/browser-use/benchmark/main/BU_Bench_V1.enc';
const DOWNLOAD_TIMEOUT_MS = 60_000;

export function buBenchCommand(): Command {
  return new Command('bu-bench')
    .description('Fetch and decrypt BU Bench V1, and write its tasks as a file for SKIDPAD_CASES')
    .argument('[source]', 'a URL or a local file: encrypted, or plain JSON or JSON Lines', PUBLISHED_AT)
    .option('--out <file>', 'where the plain tasks go', join('bu-bench', 'tasks.json'))
    .option('--force', 'replace that file if it exists')
    .action(async (source: string, { out, force }: { out: string; force?: boolean }) => {
      if (existsSync(out) && statSync(out).isDirectory()) throw new UserError(`${out} is a folder; give --out a file.`);
      if (existsSync(out) && !force) throw new UserError(`${out} exists. Add --force to replace it.`);
      const tasks = await tasksAt(source);
      save(out, toJson(tasks));
      console.log(`Wrote ${plural(tasks.length, 'task')} to ${out}. To run them, set SKIDPAD_CASES=${out}`);
      if (gitWouldAdd(out)) console.error(`Git does not ignore ${out}. Keep the plain tasks out of any repository.`);
    });
}

async function tasksAt(source: string): Promise<unknown[]> {
  const text = /^https?:\/\//i.test(source)
    ? textOf(await download(source), source)
    : unfenced(readLimitedText(source, MAX_FILE_BYTES));
  const data = parseJson(/^\s*[[{/]/.test(text) ? text : decrypt(text, source), source, TASK_LIST);
  const paths = Array.isArray(data.value) ? data.value.map((_, index) => [index]) : [[]];
  if (paths.length === 0) throw data.errorAt([], 'the file holds no task.');
  assertRoom(data, paths);
  return paths.map((path) => data.read(BuBenchTask, path));
}

async function download(url: string): Promise<Buffer> {
  try {
    const { ok, status, body } = await fetch(url, { signal: AbortSignal.timeout(DOWNLOAD_TIMEOUT_MS) });
    if (!ok || !body) throw new Error(`it answered ${status}`);
    const chunks: Uint8Array[] = [];
    let size = 0;
    for await (const chunk of body) {
      size += chunk.length;
      if (size > MAX_FILE_BYTES) throw new Error(`it is larger than the limit of ${MAX_FILE_BYTES / 1e6} MB`);
      chunks.push(chunk);
    }
    return Buffer.concat(chunks);
  } catch (error) {
    const cause = messageOf((error as Error).cause ?? error);
    throw new UserError(`Could not fetch ${url}: ${cause}. A copy on disk will do: npx skidpad bu-bench <file>`);
  }
}

/** A folder made here ignores itself, in whichever repository it is. */
function save(file: string, content: string): void {
  try {
    if (mkdirSync(dirname(file), { recursive: true })) writeFileSync(join(dirname(file), '.gitignore'), '*\n');
    writeFileSync(`${file}.part`, content);
    renameSync(`${file}.part`, file);
  } catch (error) {
    throw new UserError(`Could not write ${file}: ${messageOf(error)}`);
  }
}

function gitWouldAdd(file: string): boolean {
  return spawnSync('git', ['check-ignore', '--quiet', '--', basename(file)], { cwd: dirname(file) }).status === 1;
}
