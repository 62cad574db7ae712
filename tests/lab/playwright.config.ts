import { defineConfig } from '@playwright/test';
import { scenarioFolder } from '../../fixtures/projects.ts';
import config from '../../playwright.config.ts';

/** The real config, on scenarios that exist to test the harness. */
export default defineConfig({
  ...config,
  testDir: scenarioFolder('specs'),
  globalSetup: '../../fixtures/preflight.ts',
  reporter: [['../../reporters/reporter.ts']],
});
