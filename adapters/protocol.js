// The programs in this folder are command agents. They are plain scripts, since the sandbox hides dist/.
import { json } from 'node:stream/consumers';

/**
 * What fixtures/projects/packaged/ tells an adapter.
 * @typedef {object} Setup
 * @property {string} entry The tool's main script.
 * @property {string} folder The tool's package.
 * @property {'chat' | 'responses'} api
 * @property {number} contextTokens
 * @property {string | string[]} [command] The user's own agent, where that drives the tool.
 */

/** @type {Setup} */
export const setup = JSON.parse(process.argv[2] ?? '{}');
export const task = /** @type {{ cdpUrl: string, startUrl: string, maxSteps: number }} */ (await json(process.stdin));
export const { AGENT_PROMPT: brief = '', AGENT_FOLDER: workspace = '', AGENT_MODEL: model = '' } = process.env;

/** @param {object} message */
export function say(message) {
  console.log(JSON.stringify(message));
}

/**
 * Skidpad reads a stop from the answer's own mark. The exit waits for a long answer to be written.
 * @param {{ status: 'success' | 'failure', answer: string } | undefined} ending
 */
export function end(ending) {
  process.stdout.write(ending ? `${JSON.stringify({ type: 'done', ...ending })}\n` : '', () => process.exit());
}
