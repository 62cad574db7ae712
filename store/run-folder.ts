import {
  appendFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import type { ZodType, z } from 'zod';
import { UserError } from '../common/errors.ts';
import { jsonOf } from '../common/json.ts';
import { readLog, readText } from '../common/read-text.ts';
import { FORMAT_VERSION, Manifest, Row, type TrialId, TrialRecord } from './schema.ts';
import { readSettings } from './settings.ts';
import { trialKey, trialPath } from './trial-id.ts';

export interface Run {
  manifest: Manifest;
  /** One for each finished trial: the last that was written. */
  rows: Row[];
}

/** The names of a trial's screenshots and logs. */
export const TRIAL_FILE = /^[\w-]+\.(jpg|log)$/;

const Summary = Row.extend(TrialRecord.pick({ goal: true, prompt: true, span: true, blocked: true }).shape);
type Summary = z.infer<typeof Summary>;

export function newRunId(now = new Date()): string {
  return now.toISOString().slice(0, 23).replace(/[:.]/g, '-');
}

/** Reads and writes `<out>/<run-id>/`. */
export class RunFolder {
  readonly path: string;
  readonly #manifestFile: string;
  readonly #resultsFile: string;
  #endsCleanly = false;

  constructor(path: string) {
    this.path = path;
    this.#manifestFile = join(path, 'manifest.json');
    this.#resultsFile = join(path, 'results.jsonl');
  }

  exists(): boolean {
    return existsSync(this.#manifestFile);
  }

  read(): Run {
    return { manifest: this.readManifest(), rows: lastOfEach(this.#everyRow()) };
  }

  readManifest(): Manifest {
    if (!this.exists()) throw new UserError(`${this.path} is not a run: it has no manifest.json.`);
    return parse(Manifest, readText(this.#manifestFile), this.#manifestFile);
  }

  readSummary(id: TrialId): Summary | undefined {
    const file = join(this.trialFolder(id), 'summary.json');
    return existsSync(file) ? parse(Summary, readText(file), file) : undefined;
  }

  /** All that is stored of a trial; undefined if its folder is not there. */
  readTrial(id: TrialId): TrialRecord | undefined {
    const fileOf = (name: string): string => join(this.trialFolder(id), `${name}.json`);
    const summary = this.readSummary(id);
    if (!summary) return undefined;
    const { goal, prompt, span, blocked, ...row } = summary;
    const detail = <T>(name: string, schema: ZodType<T>): T =>
      parse(schema, existsSync(fileOf(name)) ? readText(fileOf(name)) : '[]', fileOf(name));
    const { steps, messages, observations, events, diff } = TrialRecord.shape;
    return {
      row,
      goal,
      prompt,
      span,
      blocked,
      steps: detail('steps', steps),
      messages: detail('messages', messages),
      observations: detail('observations', observations),
      events: detail('events', events),
      diff: detail('diff', diff),
      ...(existsSync(fileOf('replay')) && { replay: detail('replay', TrialRecord.shape.replay) }),
    };
  }

  /** A trial's screenshots and logs, by file name. */
  readFiles(id: TrialId): Record<string, Buffer> {
    const folder = this.trialFolder(id);
    const names = readdirSync(folder).filter((name) => TRIAL_FILE.test(name));
    return Object.fromEntries(names.map((name) => [name, readFileSync(join(folder, name))]));
  }

  trialFolder(id: TrialId): string {
    return join(this.path, 'trials', trialPath(id));
  }

  /** What the run has paid for: its judges and the errors that were run again too, but no reused trial. */
  spentUsd(): number {
    const rows = this.#everyRow();
    const paid = new Set([...lastOfEach(rows), ...rows.filter(({ verdict }) => verdict === 'error')]);
    return [...paid].reduce(
      (sum, row) => sum + (row.reusedFrom ? 0 : (row.costUsd ?? 0) + (row.judge?.costUsd ?? 0)),
      0,
    );
  }

  writeManifest(manifest: Manifest): void {
    this.write('manifest.json', toJson(manifest));
  }

  /** Stores a trial's details, and then its row: a row on disk always has its folder. */
  addTrial({ row, goal, prompt, span, blocked, ...details }: TrialRecord, files: Record<string, Buffer> = {}): void {
    const folder = this.trialFolder(row);
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder, { recursive: true });
    for (const [name, value] of Object.entries(details)) writeFileSync(join(folder, `${name}.json`), toJson(value));
    for (const [name, bytes] of Object.entries(files)) writeFileSync(join(folder, name), bytes);
    this.#writeRow(row, { goal, prompt, span, blocked });
  }

  /** Gives a stored trial a new row. */
  amendRow(row: Row): void {
    const { goal = '', prompt, span, blocked = [] } = this.readSummary(row) ?? {};
    this.#writeRow(row, { goal, prompt, span, blocked });
  }

  #writeRow(row: Row, about: Omit<Summary, keyof Row>): void {
    this.write(join('trials', trialPath(row), 'summary.json'), toJson({ ...row, ...about }));
    if (!this.#endsCleanly) this.#mendLastLine();
    // A write that fails may leave half a line.
    this.#endsCleanly = false;
    appendFileSync(this.#resultsFile, `${JSON.stringify(row)}\n`);
    this.#endsCleanly = true;
  }

  /** Replaces a file in one move, so that a crash leaves the old one whole. */
  write(name: string, text: string): void {
    const file = join(this.path, name);
    const draft = `${file}.${process.pid}.tmp`;
    mkdirSync(dirname(file), { recursive: true });
    try {
      writeFileSync(draft, text);
      moveOver(draft, file);
    } finally {
      rmSync(draft, { force: true });
    }
  }

  #everyRow(): Row[] {
    const lines = existsSync(this.#resultsFile) ? readLog(this.#resultsFile).split('\n') : [];
    return lines.flatMap((line, index) => {
      const torn = index === lines.length - 1 && !isJson(line);
      return torn || line.trim() === '' ? [] : parse(Row, line, `${this.#resultsFile}, line ${index + 1},`);
    });
  }

  /** A row appended to the torn line of a killed run would be lost with it. */
  #mendLastLine(): void {
    if (!existsSync(this.#resultsFile)) return;
    const bytes = readFileSync(this.#resultsFile);
    const lastLineAt = bytes.lastIndexOf('\n') + 1;
    if (isJson(new TextDecoder().decode(bytes.subarray(lastLineAt)))) appendFileSync(this.#resultsFile, '\n');
    else truncateSync(this.#resultsFile, lastLineAt);
  }
}

/** A run as a command is given it: by its folder, or by its id in the results folder. */
export function findRun(run: string): RunFolder {
  const { out } = readSettings();
  const found = [run, join(out, run)].map((path) => new RunFolder(path)).find((folder) => folder.exists());
  if (found) return found;
  throw new UserError(`"${run}" is neither a run's folder nor the id of a run in ${out}.`);
}

/** Windows refuses to replace a file for as long as a reader or a virus scanner has it open. */
function moveOver(draft: string, file: string, retries = process.platform === 'win32' ? 40 : 0): void {
  try {
    renameSync(draft, file);
  } catch (error) {
    if (retries === 0) throw error;
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 50);
    moveOver(draft, file, retries - 1);
  }
}

function lastOfEach(rows: Row[]): Row[] {
  return [...new Map(rows.map((row) => [trialKey(row), row])).values()];
}

export function toJson(value: unknown): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}

function isJson(text: string): boolean {
  return jsonOf(text) !== undefined;
}

function parse<T>(schema: ZodType<T>, text: string, where: string): T {
  const value = jsonOf(text);
  if (value === undefined) throw new UserError(`${where} is not valid JSON.`);
  const version = (value as { version?: unknown } | null)?.version;
  if (typeof version === 'number' && version > FORMAT_VERSION) {
    throw new UserError(`${where} has format ${version}, and this Skidpad reads up to ${FORMAT_VERSION}; update it.`);
  }
  const { data, error } = schema.safeParse(value);
  if (error)
    throw new UserError(`${where} is damaged at "${error.issues[0]?.path.join('.')}": ${error.issues[0]?.message}`);
  return data;
}
