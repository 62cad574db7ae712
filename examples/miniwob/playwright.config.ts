import { commandAgent, dashscope, defineConfig, local, openai } from '../../config.ts';
import { fetchPages, PYTHON } from './pages.ts';

const PORT = 4531;
const baseURL = `http://127.0.0.1:${PORT}/`;

/** npx playwright test --config examples/miniwob --project=reference */
export default defineConfig({
  builtIn: false,
  testDir: '.',
  webServer: {
    command: `${PYTHON} -m http.server ${PORT} --bind 127.0.0.1`,
    cwd: fetchPages(),
    url: baseURL,
    stderr: 'ignore',
  },
  use: { baseURL },
  projects: [
    openai('default', 'gpt-5.4-mini'),
    dashscope('plus', 'qwen3.7-plus'),
    dashscope('flash', 'qwen3.8-flash'),
    local('local', 'local-model'),
    commandAgent({ name: 'command' }),
  ],
});
