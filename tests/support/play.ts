import { User } from '../../engine/trial/controls/user.ts';
import { Trial } from '../../engine/trial/trial.ts';
import { test as base } from '../../fixtures/index.ts';
import { readSettings } from '../../store/settings.ts';
import { lab } from '../lab/site/index.ts';

/** A whole trial on the lab site in this process. `script(user, session, task)` is its agent, and its one check holds. */
export const test = base.extend({
  play: ({ browser }, use, testInfo) =>
    use(
      async (script, { attempt = {}, safeguards = {}, venue = {}, settings = {}, sites = [lab], agent = {} } = {}) => {
        const attachedBefore = testInfo.attachments.length;
        const run = async (task, session) => void (await script(new User(session), session, task));
        const trial = new Trial({
          id: { project: 'script', scenario: 'lab/play', seed: 0, repeat: 0, hazard: null },
          agent: { name: 'script', kind: 'scripted', run, ...agent },
          projectBudget: {},
          projectSafeguards: safeguards,
          settings: { ...readSettings(), screenshots: 'off', keepsObservations: true, ...settings },
          venue: { browser, launchOptions: {}, extensions: [], ...venue },
          testInfo,
        });
        const opened = [];
        for (const site of sites) opened.push(await trial.open(site));
        await trial.attempt({ goal: 'Play.', mayChange: sites.includes(lab) ? { notes: true } : {}, ...attempt });
        await trial.check('holds', () => true);
        const record = await Trial.conclude(trial);
        const broken = record.row.checks.filter(({ passed }) => !passed).map(({ detail }) => detail);
        return { ...record, site: opened[0], broken, attachments: testInfo.attachments.slice(attachedBefore) };
      },
    ),
});
