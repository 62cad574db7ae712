// Times a reset of each real application beside starting and seeding it: npx tsx bench/real-apps.ts [gitea] [wagtail]
import { type App, OpenApp } from '../engine/trial/application.ts';
import { install } from '../engine/trial/apps/install.ts';
import { AppPool } from '../engine/trial/apps/pool.ts';
import { SiteHost } from '../sites/kit/site-host.ts';

const TARGET = 10;
const RESETS = 5;

async function timed(work: () => Promise<unknown>): Promise<number> {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

const names = process.argv.length > 2 ? process.argv.slice(2) : ['gitea', 'wagtail'];
for (const name of names) {
  const defined: App = (await import(`../specs/real/${name}/app.ts`)).default;
  // Neither side counts installing, or signing in, which needs a browser.
  const app = { ...defined, signIn: undefined };
  if (app.install) await install(name, app.install, process.env, console.log);
  const worker = { parallelIndex: 0, hasCompany: false, pool: new AppPool(), env: process.env };
  const open = () => OpenApp.open(app, 0, new SiteHost(0).log, worker);
  try {
    const startMs = await timed(open);
    const resets: number[] = [];
    while (resets.length < RESETS) resets.push(await timed(open));
    const resetMs = resets.sort((a, b) => a - b)[Math.floor(RESETS / 2)] ?? Number.NaN;
    const ratio = startMs / resetMs;
    console.log(
      `${name}: ${Math.round(startMs)} ms to start and seed, ${Math.round(resetMs)} ms to reset and read: ${ratio.toFixed(0)}× (target ${TARGET}×)`,
    );
    if (!(ratio >= TARGET)) process.exitCode = 1;
  } finally {
    await worker.pool.close();
  }
}
