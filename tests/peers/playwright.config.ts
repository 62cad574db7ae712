import { defineConfig } from '@playwright/test';

/** Real third-party agents, installed from their registries, each on one scenario with a scripted model. */
export default defineConfig({
  testMatch: '*.peer.ts',
  globalSetup: '../../fixtures/preflight.ts',
  globalTeardown: './installed.ts',
  workers: 1,
  timeout: 900_000,
  reporter: 'list',
});
