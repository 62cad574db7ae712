import { defineConfig } from '@playwright/test';
import { conditions } from './fixtures/conditions.ts';
import type { SkidpadOptions, SkidpadWorkerOptions } from './fixtures/index.ts';
import {
  commandAgent,
  controls,
  dashscope,
  gymAgent,
  local,
  manual,
  openai,
  scenarioFolder,
  withHazards,
} from './fixtures/projects.ts';

export default defineConfig<SkidpadOptions, SkidpadWorkerOptions>({
  testDir: scenarioFolder('specs'),
  testMatch: '*.spec.ts',
  globalSetup: './fixtures/preflight.ts',
  fullyParallel: true,
  workers: '100%',
  retries: 0,
  timeout: 120_000,
  use: { viewport: { width: 1280, height: 720 } },
  reporter: [
    ['./reporters/reporter.ts'],
    ['html', { open: 'never' }],
    ['./reporters/allure.ts', { resultsDir: process.env.ALLURE_RESULTS_DIR }],
  ],
  projects: withHazards([
    openai('default', 'gpt-5.4-mini'),
    dashscope('plus', 'qwen3.5-plus'),
    dashscope('flash', 'qwen3.5-flash'),
    local('local', 'local-model'),
    ...conditions(),
    commandAgent({ name: 'command' }),
    gymAgent(),
    manual(),
    ...controls(),
  ]),
});
