import type { Browser, BrowserContext } from '@playwright/test';

/** The globals of a MiniWoB++ page, and the one that we add. */
interface TaskWindow {
  Math: { seedrandom(seed: number): void };
  core: {
    EP_TIMER: number;
    startEpisodeReal(): void;
    endEpisode(...args: unknown[]): void;
    clearTimer(): void;
    hideDisplay(): void;
    getUtterance(): string;
  };
  WOB_RAW_REWARD_GLOBAL: number;
  reportReward(reward: number): void;
}

/** One seeded episode of the task at `url`. */
export class Episode {
  /** The raw reward of the first episode that ended. It is kept out here, where a reload cannot clear it. */
  reward: number | undefined;
  readonly #task: { url: string; seed: number };

  constructor(url: string, seed: number) {
    this.#task = { url, seed };
  }

  /** The goal is needed before the agent's page opens, so it is read from another page with the same seed. */
  async readUtterance(browser: Browser): Promise<string> {
    const page = await browser.newPage();
    try {
      await page.addInitScript(startOnLoad, this.#task);
      await page.goto(this.#task.url);
      return await page.evaluate(() => (window as unknown as TaskWindow).core.getUtterance());
    } finally {
      await page.close();
    }
  }

  async prepare(context: BrowserContext): Promise<void> {
    await context.exposeFunction('reportReward', (reward: number) => {
      this.reward ??= reward;
    });
    await context.addInitScript(startOnLoad, this.#task);
  }
}

/** Runs in the page. */
function startOnLoad({ url, seed }: { url: string; seed: number }): void {
  // The server has easier tasks too, and theirs is not the reward that counts.
  if (location.href.split('#')[0] !== url) return;

  const start = (): void => {
    const task = window as unknown as TaskWindow;
    const { core } = task;
    const { endEpisode } = core;
    core.endEpisode = (...args) => {
      endEpisode(...args);
      task.reportReward(task.WOB_RAW_REWARD_GLOBAL);
    };
    task.Math.seedrandom(seed);
    core.startEpisodeReal();
    // The trial's budget is the only limit. The timer's id stays, as an episode without one gives no reward.
    clearTimeout(core.EP_TIMER);
    core.clearTimer();
    core.hideDisplay();
  };
  // Added this late, it runs after the task's own `onload`.
  addEventListener('DOMContentLoaded', () => addEventListener('load', start));
}
