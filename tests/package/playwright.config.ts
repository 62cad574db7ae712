import { defineConfig } from '@playwright/test';

/** These install the package from the npm registry's dependencies, so they stand apart from `npm test`. */
export default defineConfig({
  testMatch: '*.package.ts',
  globalSetup: '../../fixtures/preflight.ts',
  workers: 1,
  timeout: 900_000,
  reporter: 'list',
});
