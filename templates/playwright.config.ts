import { commandAgent, conditions, dashscope, defineConfig, local, manual, openai } from 'skidpad/config';

export default defineConfig({
  // Your scenarios, as scenarios/<site>/<name>.spec.ts. With `builtIn: false` they run without Skidpad's own.
  testDir: 'scenarios',
  // Put your own application here, in place of the example.
  webServer: { command: 'node scenarios/todos/server.mjs', port: 4517 },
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
