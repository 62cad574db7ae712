import { fileURLToPath } from 'node:url';
import { defineConfig } from '@playwright/test';
import type { SkidpadOptions } from '../../fixtures/index.ts';
import { pythonAgent, scenarioFolder, stepAgent } from '../../fixtures/projects.ts';
import config from '../../playwright.config.ts';
import { TreeAgent } from './tree-agent.ts';

const model = process.env.OPENAI_MODEL || 'gpt-5.4-mini';

export default defineConfig<SkidpadOptions>({
  ...config,
  testDir: scenarioFolder('../../specs'),
  globalSetup: '../../fixtures/preflight.ts',
  reporter: [['../../reporters/reporter.ts']],
  projects: [
    stepAgent({ name: 'step-ts', model, html: false, screenshot: false, makeAgent: () => new TreeAgent(model) }),
    pythonAgent({
      name: 'step-python',
      model,
      agent: `${fileURLToPath(new URL('real_agent.py', import.meta.url))}:TreeAgentArgs`,
      args: { model },
    }),
    pythonAgent({
      name: 'agisdk-demo',
      model,
      agent: 'agisdk.REAL.demo_agent.basic_agent:DemoAgentArgs',
      args: { model_name: model, use_screenshot: true },
    }),
  ],
});
