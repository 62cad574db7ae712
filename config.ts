export { conditions } from './fixtures/conditions.ts';
export { defineConfig, type SkidpadConfig } from './fixtures/config.ts';
export {
  anthropic,
  commandAgent,
  dashscope,
  extensionAgent,
  functionAgent,
  gemini,
  gymAgent,
  local,
  manual,
  openai,
  openBrowserAgent,
  openrouter,
  pythonAgent,
  stepAgent,
  webBrainAgent,
  withExtensions,
  withSafeguards,
} from './fixtures/projects.ts';
