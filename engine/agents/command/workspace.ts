import { writeFileSync } from 'node:fs';
import { rm, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { agentFolder } from '../../../store/scratch.ts';
import type { UserFile } from '../../browser/actions/action.ts';

export interface Workspace {
  folder: string;
  /** Of the files that the agent may upload. */
  paths: string[];
  /** Puts a download beside them. */
  addDownload(file: UserFile): void;
  remove(): Promise<void>;
}

/** A folder for one trial's command. Its browser sees it too, and so can upload from it. */
export async function makeWorkspace(files: readonly UserFile[]): Promise<Workspace> {
  const folder = agentFolder();
  const placed = files.map(({ name, buffer }) => ({ path: join(folder, basename(name)), buffer }));
  await Promise.all(placed.map(({ path, buffer }) => writeFile(path, buffer)));
  return {
    folder,
    paths: placed.map(({ path }) => path),
    addDownload({ name, buffer }) {
      try {
        writeFileSync(join(folder, basename(name)), buffer, { flag: 'wx' });
      } catch {
        // The folder is the command's: what it has put under that name, a link perhaps, is left alone.
      }
    },
    // What the command has made undeletable is no fault of the trial's.
    remove: () => rm(folder, { recursive: true, force: true, maxRetries: 3 }).catch(() => undefined),
  };
}
