import { rmSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { heldByOthers, ownFolder } from '../../../store/owner.ts';

/** As `withLock`, for work that takes long: the process goes on answering while it waits. */
export async function inTurn<T>(folder: string, work: () => Promise<T>): Promise<T> {
  for (;;) {
    const lock = ownFolder(folder, '.lock');
    try {
      if (heldByOthers(folder, '.lock.').length === 0) return await work();
    } finally {
      rmSync(lock, { recursive: true, force: true });
    }
    await sleep(100 + Math.random() * 200);
  }
}
