import { isUtf8 } from 'node:buffer';
import { readFileSync } from 'node:fs';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { faultIn } from './errors.ts';

/** A file in UTF-8, or in UTF-16 with its byte-order mark, with any line ending. Any other is refused. */
export function readText(file: string): string {
  return textOf(readFileSync(file), file);
}

/** The same for a file that is appended to, whose last line a killed writer may have cut at any byte. */
export function readLog(file: string): string {
  return textOf(readFileSync(file), file, { mayBeTorn: true });
}

export function textOf(bytes: Uint8Array, file: string, { mayBeTorn = false } = {}): string {
  const text = legacyHookDecode(bytes).replace(/\r\n?/g, '\n');
  // U+FFFD stands for bytes that did not decode, unless the file spells it out. No text holds a zero byte.
  const faultAt = text.search(isUtf8(bytes) ? /\0/ : /[\0\ufffd]/);
  if (faultAt < 0) return text;
  const wholeLines = bytes.subarray(0, bytes.lastIndexOf(0x0a) + 1);
  if (mayBeTorn && wholeLines.length < bytes.length) return textOf(wholeLines, file);
  throw faultIn(
    file,
    lineAt(text, faultAt),
    'this is not UTF-8 text. Save the file as UTF-8 (in Excel, as "CSV UTF-8").',
  );
}

/** From 1. */
export function lineAt(text: string, offset: number): number {
  let line = 1;
  for (let at = text.indexOf('\n'); at >= 0 && at < offset; at = text.indexOf('\n', at + 1)) line++;
  return line;
}
