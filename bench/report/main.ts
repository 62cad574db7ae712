import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { type Browser, chromium } from '@playwright/test';
import { ensureBrowser } from '../../engine/browser/find-browser.ts';
import { appBundle } from '../../reporters/pages/app-bundle.ts';
import { writeMadeUpRun } from './made-up-run.ts';

const SIZES = [2000, 20_000];
const MEMORY_LIMIT_MB = 1000;
const SEARCHES = ['site-1*', '', '*/task-?7', '', '@hard !site-2', '', 'task 1', '', 'nothing', ''];

/** Times are CPU times, which other work on the machine disturbs less than it does the clock. */
type Figures = Record<string, number>;

/** In a process of its own, so that the peak is the build's. */
function build(folder: string, builder: 'rebuildReports' | 'writeReports'): { megabytes: number; ms: number } {
  const script = fileURLToPath(new URL('build.ts', import.meta.url));
  return JSON.parse(execFileSync(process.execPath, ['--import=tsx', script, folder, builder], { encoding: 'utf8' }));
}

async function browse(browser: Browser, folder: string): Promise<Figures> {
  const page = await browser.newPage();
  await page.goto(`${pathToFileURL(join(folder, 'report', 'index.html'))}#matrix`);
  await page.locator('tbody tr').first().waitFor();
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  const busyMs = async (): Promise<number> => {
    await page.evaluate('new Promise((done) => requestAnimationFrame(() => setTimeout(done)))');
    const { metrics } = await devtools.send('Performance.getMetrics');
    return (metrics.find(({ name }) => name === 'TaskDuration')?.value ?? Number.NaN) * 1000;
  };
  await page.locator('input[type=search]').focus();
  const times: number[] = [];
  for (const search of SEARCHES) {
    await page.keyboard.press('ControlOrMeta+a');
    const before = await busyMs();
    await (search ? page.keyboard.insertText(search) : page.keyboard.press('Delete'));
    times.push((await busyMs()) - before);
    const shown = await page.evaluate(() => document.querySelectorAll('tbody tr').length);
    if ((shown === 0) !== (search === 'nothing')) throw new Error(`The search "${search}" shows ${shown} rows.`);
  }
  await page.close();
  return {
    'a search in the matrix, mean (ms)': times.reduce((sum, ms) => sum + ms) / times.length,
    'a search in the matrix, slowest (ms)': Math.max(...times),
  };
}

async function measure(browser: Browser, trials: number): Promise<Figures> {
  const folder = mkdtempSync(join(tmpdir(), 'skidpad-bench-'));
  try {
    console.error(`Measuring ${trials} made-up trials…`);
    writeMadeUpRun(folder, trials);
    const [whole, atEnd] = [build(folder, 'rebuildReports'), build(folder, 'writeReports')];
    if (Math.max(whole.megabytes, atEnd.megabytes) >= MEMORY_LIMIT_MB) process.exitCode = 1;
    return {
      'skidpad report, peak memory (MB)': whole.megabytes,
      'skidpad report (ms)': whole.ms,
      'the end of a run, peak memory (MB)': atEnd.megabytes,
      'the end of a run (ms)': atEnd.ms,
      ...(await browse(browser, folder)),
    };
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

// Bundled once beforehand, so that the first size does not pay for it.
appBundle();
const browser = await chromium.launch({ executablePath: ensureBrowser({ env: process.env, headless: true }) });
const results: Figures[] = [];
for (const trials of SIZES) results.push(await measure(browser, trials));
await browser.close();

const [small = {}, large = {}] = results;
const lineOf = (name: string): Figures => {
  const [few = 0, many = 0] = [small[name], large[name]];
  return {
    [SIZES[0] ?? '']: Math.round(few),
    [SIZES[1] ?? '']: Math.round(many),
    ratio: Number((many / few).toFixed(1)),
  };
};
console.table(Object.fromEntries(Object.keys(small).map((name) => [name, lineOf(name)])));
if (process.exitCode) console.error(`A build took ${MEMORY_LIMIT_MB} MB or more.`);
