import { commandAgent, conditions, dashscope, defineConfig, local, manual, openai } from './config.ts';

export default defineConfig({
  // In this repository the built-in scenarios are our own.
  testDir: 'specs',
  builtIn: false,
  // The scripted controls (reference, noop, sloppy and so on) are always there.
  projects: [
    openai('default', 'gpt-5.4-mini'),
    dashscope('plus', 'qwen3.7-plus'),
    dashscope('flash', 'qwen3.8-flash'),
    local('local', 'local-model'),
    commandAgent({ name: 'command' }),
    manual(),
    ...conditions(),
  ],
});
