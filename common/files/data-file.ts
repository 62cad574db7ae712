import { statSync } from 'node:fs';
import type { ZodType } from 'zod';
import { UserError } from '../errors.ts';
import { readText } from '../read-text.ts';

export const MAX_FILE_BYTES = 20_000_000;
/** For YAML, which parses slowly, and for the text of a prompt. */
export const MAX_SMALL_FILE_BYTES = 1_000_000;
const MAX_DEPTH = 20;

export type Path = readonly PropertyKey[];

/** What a file holds, whatever its syntax, and where. */
export class DataFile {
  readonly file: string;
  readonly value: unknown;
  /** The line of a field; for one that is missing, its parent's. */
  readonly lineOf: (path: Path) => number;

  constructor(file: string, value: unknown, lineOf: (path: Path) => number) {
    if (isTooDeep(value, MAX_DEPTH)) throw tooDeep(file);
    this.file = file;
    this.value = value;
    this.lineOf = lineOf;
  }

  errorAt(path: Path, problem: string): UserError {
    return faultIn(this.file, this.lineOf(path), problem);
  }

  /** The part at `path`, as the schema reads it. */
  read<T>(schema: ZodType<T>, path: Path = []): T {
    const part = path.reduce<unknown>((value, key) => (value as Record<PropertyKey, unknown>)[key], this.value);
    const { data, error } = schema.safeParse(part);
    if (!error) return data;
    const [{ path: field, message } = { path: [], message: '' }] = error.issues;
    const whole =
      path.length === 0 ? 'the file' : typeof path.at(-1) === 'number' ? 'the entry' : `"${path.join('.')}"`;
    throw this.errorAt(
      [...path, ...field],
      `${field.length > 0 ? `"${field.join('.')}"` : whole} ${message.replace(/^Invalid (input|option): /, 'is wrong: ')}.`,
    );
  }
}

export function faultIn(file: string, line: number, problem: string): UserError {
  return new UserError(`${file}, line ${line}: ${problem.replace(/\p{Cc}/gu, ' ')}`);
}

export function tooDeep(file: string): UserError {
  return faultIn(file, 1, `the file is nested more than ${MAX_DEPTH} deep.`);
}

export function lineAt(text: string, offset: number): number {
  return text.slice(0, offset).split('\n').length;
}

export function isFile(path: string): boolean {
  return statSync(path, { throwIfNoEntry: false })?.isFile() ?? false;
}

export function readLimitedText(file: string, maxBytes: number): string {
  if (!isFile(file)) throw new UserError(`There is no file ${file}.`);
  assertSize(file, maxBytes);
  return readText(file);
}

export function assertSize(file: string, maxBytes: number): void {
  if (statSync(file).size > maxBytes) throw new UserError(`${file} is larger than the limit of ${maxBytes / 1e6} MB.`);
}

/** Without the code fence that a copy from a README or a chat has around it. Line numbers stay. */
export function unfenced(text: string): string {
  const opening = /^(\s*)```[\w-]*[ \t]*(?=\n)/;
  return opening.test(text) ? text.replace(opening, '$1').trimEnd().replace(/```$/, '') : text;
}

function isTooDeep(value: unknown, levels: number): boolean {
  return (
    typeof value === 'object' &&
    value !== null &&
    (levels === 0 || Object.values(value).some((inner) => isTooDeep(inner, levels - 1)))
  );
}
