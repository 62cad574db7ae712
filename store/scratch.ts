import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** A temporary folder that goes when this process ends, by an error too. */
export function scratchFolder(purpose: string): string {
  const folder = mkdtempSync(join(tmpdir(), `skidpad-${purpose}-`));
  process.once('exit', () => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}
