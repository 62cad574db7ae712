import { runTrials } from '../cli/shared/playwright.ts';
import { messageOf } from '../common/errors.ts';
import { hasOwnVariable } from '../fixtures/projects/models.ts';
import config from '../playwright.config.ts';
import { buildLeaderboard } from '../reporters/board/leaderboard.ts';

const SCRIPTED = ['reference', 'sloppy', 'noop'];

/** The first alias with a variable of its own, else the first whose provider's key is set. */
function configuredModel(): string | undefined {
  const agents = (config.projects ?? []).flatMap(({ use, metadata }) => {
    const agent = use?.agent;
    const isModel = typeof agent === 'object' && !Array.isArray(agent) && agent.kind === 'model';
    return isModel ? [{ agent, isHosted: String(metadata?.skidpad.baseUrl).startsWith('https:') }] : [];
  });
  const named = agents.find(({ agent }) => hasOwnVariable(agent.name));
  const keyed = agents.find(({ agent, isHosted }) => {
    try {
      agent.preflight?.();
      return isHosted;
    } catch {
      return false;
    }
  });
  return (named ?? keyed)?.agent.name;
}

function start(): boolean {
  const model = configuredModel();
  console.log(
    model
      ? `Running the @smoke scenarios with the model alias "${model}".`
      : `No model is configured, so the @smoke scenarios run with scripted agents (${SCRIPTED.join(', ')}). These are not models.\n` +
          'To run a model, copy .env.example to .env and fill in a key.',
  );
  const projects = (model ? [model] : SCRIPTED).map((name) => `--project=${name}`);
  const { folder } = runTrials(['--grep=@smoke', ...projects, ...process.argv.slice(2)]);
  if (!folder.exists()) return false;

  console.log('Playwright:  npm run report:html\nAllure:      npm run report:allure');
  const { errors, complete } = buildLeaderboard(folder.read());
  return errors === 0 && complete;
}

try {
  process.exitCode = start() ? 0 : 1;
} catch (error) {
  console.error(messageOf(error));
  process.exitCode = 1;
}
