import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { chromium } from '@playwright/test';
import type { Agent } from '../../engine/agents/agent.ts';
import { currentScript, noteTiming } from '../notebook.ts';
import { BROWSERGYM_PYTHON } from '../peers.ts';

const PLAYER = fileURLToPath(new URL('play_browsergym.py', import.meta.url));

/** `options` are keyword arguments of its `BrowserEnv`. */
export function playWithBrowserGym(options: object): Agent['run'] {
  return async ({ directUrl, timeZone, goal }) => {
    const { moves, answer } = currentScript();
    const browser = process.env.SKIDPAD_BROWSER ?? chromium.executablePath();
    const order = JSON.stringify({ url: directUrl, goal, moves, options, browser });
    const env = { ...process.env, TZ: timeZone };
    const { stdout } = await promisify(execFile)(BROWSERGYM_PYTHON, [PLAYER, order], { env });
    for (const [step, ms] of (JSON.parse(stdout) as number[]).entries()) noteTiming({ step, ms });
    return { claim: 'success', answer };
  };
}
