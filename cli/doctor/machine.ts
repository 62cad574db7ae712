import { randomInt } from 'node:crypto';
import { type Browser, chromium } from '@playwright/test';
import { messageOf, UserError } from '../../common/errors.ts';
import type { Finding, TestPicture } from '../../engine/agents/agent.ts';
import { findSandboxTool } from '../../engine/agents/command/sandbox.ts';
import { ensureBrowser } from '../../engine/browser/find-browser.ts';
import type { SkidpadProject } from '../../fixtures/projects/agent-project.ts';
import { launchInScratch } from '../../store/scratch.ts';

const LAUNCH_FIX =
  'Run "npx playwright install --with-deps chromium", or set SKIDPAD_BROWSER to a Chromium that starts.';

/** Starts the browser that these settings ask for, and has it draw a picture for the models. */
export async function examineBrowser(
  use: SkidpadProject['use'] = {},
): Promise<{ finding: Finding; picture?: TestPicture }> {
  const subject = 'browser';
  const { connectOptions, cdpUrl, launchOptions, channel, headless, extensions = [] } = use;
  if (connectOptions || cdpUrl)
    return { finding: { subject, outcome: 'skipped', detail: 'The config names a remote one.' } };
  let browser: Browser | undefined;
  try {
    const wanted = { env: process.env, headless: headless !== false && extensions.length === 0, mayInstall: false };
    const executablePath = launchOptions?.executablePath ?? (channel ? undefined : ensureBrowser(wanted));
    browser = await launchInScratch((env) =>
      chromium.launch({ env, channel, ...launchOptions, executablePath, headless: true }),
    );
    const page = await browser.newPage({ viewport: { width: 256, height: 128 } });
    const number = String(randomInt(1000, 10_000));
    await page.setContent(`<p style="margin: 16px; font: 80px sans-serif">${number}</p>`);
    const picture = { number, jpeg: await page.screenshot({ type: 'jpeg' }) };
    return { finding: { subject, outcome: 'ok', detail: `Chromium ${browser.version()}` }, picture };
  } catch (error) {
    const detail = error instanceof UserError ? error.message : `${messageOf(error).split('\n')[0]}. ${LAUNCH_FIX}`;
    return { finding: { subject, outcome: 'failed', detail } };
  } finally {
    await browser?.close();
  }
}

export function examineSandbox(isNeeded: boolean): Finding {
  const subject = 'sandbox';
  const tool = findSandboxTool(process.env.PATH ?? '');
  if (!('fault' in tool)) return { subject, outcome: 'ok', detail: tool.kind };
  return isNeeded
    ? { subject, outcome: 'failed', detail: `${tool.fault}. Or run command agents without one: SKIDPAD_SANDBOX=off.` }
    : { subject, outcome: 'warning', detail: `${tool.fault}. None of these projects needs it.` };
}
