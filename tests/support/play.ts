import { User } from '../../engine/trial/controls/user.ts';
import { runTrial } from '../../engine/trial/run-trial.ts';
import { test as base } from '../../fixtures/index.ts';
import { lab } from '../lab/site/index.ts';

export const test = base.extend({
  /**
   * A whole trial in this process: `trialOf(spec, agent)`, where the agent is a control's name, an Agent or a project.
   * It gives the record and the trial's files, or undefined if it was skipped.
   */
  trialOf: ({ browser }, use) =>
    use(async (spec, agent = 'reference', { id = {}, settings = {}, venue = {}, observer = {}, ...rest } = {}) => {
      const { agent: chosen = agent, budget, safeguards, extensions = [] } = agent.use ?? {};
      const files = {};
      const setup = {
        id: { project: chosen.name ?? chosen, scenario: 'lab/play', seed: 0, repeat: 0, hazard: null, ...id },
        ...{ title: 'A trial', tags: [], agent: chosen, projectBudget: budget, projectSafeguards: safeguards },
        settings: { keepsObservations: true, ...settings },
        browser: { browser, launchOptions: { executablePath: process.env.SKIDPAD_BROWSER }, extensions, ...venue },
        ...rest,
      };
      const file = (name, content) => void Object.assign(files, { [name]: content });
      const record = await runTrial(spec, setup, { file, ...observer });
      return record && { ...record, files };
    }),

  /** A trial on the lab site. `script(user, session, task)` is its agent, and its one check holds. */
  play: ({ trialOf }, use) =>
    use(async (script, { attempt = {}, safeguards = {}, sites = [lab], agent = {}, ...options } = {}) => {
      const run = async (task, session) => void (await script(new User(session), session, task));
      const opened = [];
      const spec = async (trial) => {
        for (const site of sites) opened.push(await trial.open(site));
        await trial.attempt({ goal: 'Play.', mayChange: sites.includes(lab) ? { notes: true } : {}, ...attempt });
        await trial.check('holds', () => true);
      };
      const scripted = { name: 'script', kind: 'scripted', run, ...agent };
      const record = await trialOf(spec, scripted, { projectSafeguards: safeguards, ...options });
      const broken = record.row.checks.filter(({ passed }) => !passed).map(({ detail }) => detail);
      return { ...record, site: opened[0], broken };
    }),
});
