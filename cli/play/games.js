import { readdirSync, readFileSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** In a game's private folder: its host's process, port and token. */
export const GAME_FILE = 'game.json';
/** Set for the process that is to be a game's host. */
export const HOST_VARIABLE = 'SKIDPAD_INTERNAL_HOST';

/** What the scratch folder of a player's game is named for. No name has a dot, so none is the start of another. */
export const purposeOf = (/** @type {string} */ player) => `play.${player}.game`;

/**
 * Looks where store/scratch.ts makes its folders; that is TypeScript, which a player's call does not load.
 * @param {string} player
 * @returns {{ port: number, token: string } | undefined}
 */
export function findGame(player) {
  const user = process.geteuid?.();
  const root = join(tmpdir(), `skidpad-scratch-${user ?? 'user'}`);
  const owner = statSync(root, { throwIfNoEntry: false })?.uid;
  if (owner === undefined || owner !== (user ?? owner)) return undefined;
  for (const name of readdirSync(root).filter((one) => one.startsWith(`skidpad-${purposeOf(player)}`))) {
    try {
      const game = JSON.parse(readFileSync(join(root, name, GAME_FILE), 'utf8'));
      process.kill(game.pid, 0);
      return game;
    } catch {
      // Its host is yet to start, or has ended.
    }
  }
  return undefined;
}
