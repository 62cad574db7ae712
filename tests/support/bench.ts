import { HOW_TO_END } from '../../engine/browser/actions/ending.ts';
import { Session } from '../../engine/browser/actions/session.ts';
import { TrialBrowser } from '../../engine/browser/trial-browser.ts';
import { User } from '../../engine/trial/controls/user.ts';
import { runAgent } from '../../engine/trial/run-agent.ts';
import { test as base } from '../../fixtures/index.ts';
import { dashscope } from '../../fixtures/projects.ts';
import { SiteHost } from '../../sites/kit/site-host.ts';
import { lab } from '../lab/site/index.ts';
import { startModelServer } from './model-server.ts';

export const TASK = {
  goal: 'Press Count.',
  ending: HOW_TO_END,
  today: '2026-05-04',
  timeZone: 'UTC',
  answerSchema: null,
  files: [],
  maxSteps: 30,
  timeLimitMs: 60_000,
};

/** A session on the lab site in this process, for tests of the parts under the trial fixture. */
export const test = base.extend({
  bench: async ({ browser }, use) => {
    const host = new SiteHost(0);
    const site = host.open(lab);
    const stage = await TrialBrowser.open(
      host,
      { browser, launchOptions: {}, extensions: [] },
      { actionTimeoutMs: 5000 },
    );
    await stage.tabs.page.goto(site.url());
    const session = new Session({
      tabs: stage.tabs,
      maxSteps: 30,
      files: [{ name: 'cv.txt', mimeType: 'text/plain', buffer: Buffer.from('cv') }],
      askUser: (question) => `you asked "${question}"`,
      present: (_, perform) => perform(),
    });
    const shown = () => stage.tabs.page.locator('output').textContent();
    await use({ host, site, stage, session, user: new User(session), shown });
    await stage.close();
  },

  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's dependencies from this pattern.
  modelServer: async ({}, use) => {
    const servers = [];
    await use(async (script) => servers[servers.push(await startModelServer(script)) - 1]);
    for (const server of servers) server.close();
  },

  /** Runs the built-in agent against an endpoint that gives these replies in turn, and then the last again. */
  converse: ({ bench, modelServer }, use) =>
    use(async (replies, options = {}, task = {}) => {
      const server = await modelServer((body, index) => {
        const reply = replies[index] ?? replies.at(-1);
        return typeof reply === 'function' ? reply(body) : reply;
      });
      const { agent } = dashscope('probe', 'qwen3.5-flash', { baseUrl: server.url, ...options }).use;
      const ending = await runAgent(agent, { ...TASK, ...task }, bench.session);
      return { ...ending, requests: server.requests, sent: server.requests.map(({ body }) => body) };
    }),
});
