import { readFileSync } from 'node:fs';

/** A text file as editors save it: UTF-8, UTF-16 with its mark or Windows-1252, with any line ending. */
export function readText(file: string): string {
  return decode(readFileSync(file)).replace(/\r\n?/g, '\n');
}

function decode(bytes: Buffer): string {
  const marked = { fffe: 'utf-16le', feff: 'utf-16be' }[bytes.subarray(0, 2).toString('hex')];
  try {
    // Streaming forgives a last character that a killed writer cut in half.
    return new TextDecoder(marked ?? 'utf-8', { fatal: true }).decode(bytes, { stream: true });
  } catch {
    return new TextDecoder('windows-1252').decode(bytes, { stream: true });
  }
}
