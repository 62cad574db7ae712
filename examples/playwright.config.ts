import { join } from 'node:path';
import { defineConfig } from '@playwright/test';
import type { SkidpadOptions } from '../fixtures/index.ts';
import {
  anthropic,
  commandAgent,
  dashscope,
  functionAgent,
  openai,
  openBrowserAgent,
  scenarioFolder,
  webBrainAgent,
  withExtensions,
} from '../fixtures/projects.ts';
import config from '../playwright.config.ts';
import { searchNews } from './function/search-news.ts';

const here = (path: string): string => join(import.meta.dirname, path);

/** npx playwright test --config examples --project=function specs/gbr/gbr.spec.ts */
export default defineConfig<SkidpadOptions>({
  ...config,
  testDir: scenarioFolder('../specs'),
  globalSetup: '../fixtures/preflight.ts',
  reporter: [['../reporters/reporter.ts']],
  projects: [
    // These four have no model. Each knows how to search the newspaper, and so passes gbr/gbr alone.
    commandAgent({ name: 'cdp', scripted: true, command: [process.execPath, here('command/agent.js')] }),
    commandAgent({ name: 'mcp', scripted: true, command: [process.execPath, here('mcp/client.js')] }),
    functionAgent({ name: 'function', scripted: true, run: searchNews }),
    webBrainAgent({
      name: 'extension',
      scripted: true,
      extension: here('extension/agent'),
      page: 'panel.html',
      provider: { baseUrl: 'http://localhost:8080/v1', model: 'none' },
    }),

    openai('openai-computer', 'gpt-5.4', { api: 'openai-computer' }),
    anthropic('anthropic-computer', 'claude-sonnet-5-5', { api: 'anthropic-computer' }),
    dashscope('grid', 'qwen3.7-plus', { observe: ['screenshot'], coordinates: 'grid' }),
    dashscope('plus', 'qwen3.7-plus'),
    withExtensions('plus-filtered', dashscope('plus', 'qwen3.7-plus'), [here('extension/filter')]),
    openBrowserAgent({ name: 'openbrowser', modelAlias: 'plus' }),
  ],
});
