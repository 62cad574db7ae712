// Writes docs/scenarios.md from the specs, and with --pictures the gallery's screenshots too.
import { mkdirSync, writeFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { findScenarios } from '../cli/shared/scenarios.ts';
import { ensureBrowser } from '../engine/browser/find-browser.ts';
import { TrialBrowser } from '../engine/browser/trial-browser.ts';
import { SITES } from '../sites/all.ts';
import { SiteHost } from '../sites/kit/site-host.ts';
import { cataloguePage, galleryPage } from './catalogue-pages.ts';

writeFileSync('docs/scenarios.md', cataloguePage(await findScenarios([])));
writeFileSync('docs/sites.md', galleryPage());

if (process.argv.includes('--pictures')) {
  mkdirSync('docs/images/sites', { recursive: true });
  const browser = await chromium.launch({ executablePath: ensureBrowser({ env: process.env, headless: true }) });
  for (const definition of SITES) {
    const host = new SiteHost(0);
    const site = host.open(definition);
    const stage = await TrialBrowser.open(
      host,
      { browser, launchOptions: {}, extensions: [] },
      { actionTimeoutMs: 60_000 },
    );
    await stage.begin('', site.url());
    const camera = await stage.tabs.context.newCDPSession(stage.tabs.page);
    const clip = { x: 0, y: 0, ...stage.tabs.viewport, scale: 0.5 };
    const { data } = await camera.send('Page.captureScreenshot', { format: 'jpeg', quality: 80, clip });
    writeFileSync(`docs/images/sites/${site.id}.jpg`, data, 'base64');
    await stage.close();
  }
  await browser.close();
}
