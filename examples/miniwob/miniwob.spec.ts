import { defineApp, expect, test } from '../../index.ts';
import { Episode } from './episode.ts';
import { nearMisses, REFERENCES } from './solutions.ts';

for (const [task, solve] of Object.entries(REFERENCES)) {
  const annotation = { type: 'scenario', description: `miniwob/${task}` };

  test(task, { tag: '@easy', annotation }, async ({ trial, browser }) => {
    const app = await trial.open(defineApp({ id: 'miniwob', url: `/miniwob/${task}.html` }));
    const episode = new Episode(app.url(), trial.setting.seed);
    const goal = await episode.readUtterance(browser);

    await trial.attempt({
      goal,
      prepare: (context) => episode.prepare(context),
      // A browser of the agent's own would have neither the seed nor a way to report the reward.
      needsPage: true,
      reference: (user) => solve(user, goal),
      wrong: nearMisses(task, goal),
    });

    await trial.check('the first episode has a raw reward of 1', () => expect(episode.reward).toBe(1));
  });
}
