import { z } from 'zod';
import { UserError } from '../../common/errors.ts';
import { attachTrialFile, presentGoal, presentStep } from '../../fixtures/test-steps.ts';
import type { SiteHost } from '../../sites/kit/site-host.ts';
import { charge, reaches, runCapReached } from '../../store/ledger.ts';
import { announce } from '../../store/progress-log.ts';
import type { Step, TrialRecord } from '../../store/schema.ts';
import type { Agent, Task } from '../agents/agent.ts';
import { taskPrompt } from '../agents/model/prompt.ts';
import { Session, type Usage } from '../browser/actions/session.ts';
import { Stage } from '../browser/trial-browser.ts';
import type { OpenApp } from './application.ts';
import { resolveBudget } from './budget.ts';
import type { Ending } from './run-agent.ts';
import { maskDeep } from './safeguards/masking.ts';
import type { Safeguards, Submit } from './safeguards/options.ts';
import { MAX_REVIEW_WAIT_MS } from './safeguards/review-desk.ts';
import { Warden } from './safeguards/safeguards.ts';
import type { Attempt } from './scenario.ts';
import type { TrialSetup } from './setup.ts';

/** For set-up, winding down and grading, on top of the agent's own time. */
const HARNESS_TIME_MS = 120_000;

interface Part {
  agent: Agent;
  attempt: Attempt;
  startUrl: string;
  apps: OpenApp[];
  safeguards: Safeguards;
  actionTimeoutMs: number;
}

/** An agent at work on a trial's sites: its browser, session, safeguards and pictures. */
export class Engagement {
  readonly warden: Warden;
  stage: Stage | undefined;
  session: Session | undefined;
  /** Why the harness had to end the attempt, through no fault of the agent's. */
  fault: string | undefined;
  finalPicture: Buffer | undefined;
  about: Pick<TrialRecord, 'prompt' | 'span'> = {};
  readonly #setup: TrialSetup;
  readonly #host: SiteHost;
  readonly #part: Part;

  constructor(setup: TrialSetup, host: SiteHost, part: Part) {
    this.#setup = setup;
    this.#host = host;
    this.#part = part;
    this.warden = new Warden({
      safeguards: part.safeguards,
      host,
      answerSchema: part.attempt.answerSchema,
      hasTools: !part.agent.lacksTools,
      announceReview: (url, submit) => this.#announceReview(url, submit),
    });
  }

  async play(): Promise<Ending> {
    const { id, venue, testInfo, settings, projectBudget } = this.#setup;
    const { agent, attempt, startUrl, apps, safeguards, actionTimeoutMs } = this.#part;
    const { warden } = this;
    const budget = resolveBudget([settings, attempt, projectBudget], testInfo.tags);
    if (testInfo.timeout > 0) testInfo.setTimeout(budget.timeLimitMs + HARNESS_TIME_MS);

    // A goal may hold a password, which is known for one only when it has been typed.
    if (!warden.redactor) await presentGoal(attempt.goal);
    announce(id, { type: 'start', goal: warden.redactor ? '' : attempt.goal });
    const { allowedOrigins, maxRetries } = safeguards;
    const web = attempt.web === true || [...(attempt.web ?? []), ...apps.flatMap(({ hosts }) => hosts)];
    if (warden.review && (web === true || web.length > 0))
      throw new UserError(
        'A review needs mock sites alone: on the web or on your own application, nothing can hold a submit back.',
      );
    const reach = { web, allowedOrigins };
    const stage = await Stage.open(this.#host, venue, {
      actionTimeoutMs,
      ...agent.browser,
      ...reach,
      remote: settings.remote,
    });
    this.stage = stage;
    await agent.prepare?.(stage.tabs.context);
    await attempt.prepare?.(stage.tabs.context);
    for (const app of apps) app.track(stage.tabs.context);
    await warden.watch(stage.tabs);
    this.session = new Session({
      tabs: stage.tabs,
      maxSteps: budget.maxSteps,
      maxRetries,
      actions: warden.actions,
      keepsObservations: settings.keepsObservations,
      files: attempt.files ?? [],
      askUser: (question) => attempt.reply?.(question) ?? 'I have nothing to add to what I asked for.',
      onUsage: (call) => this.#keepCostCaps(call),
      present: (step, perform) => this.#presentStep(step, perform),
    });
    const task: Task = { ...this.#brief(), ...(await stage.begin(attempt.goal, startUrl)), ...budget };
    await warden.look();
    const from = new Date().toISOString();
    const ending = await stage.play(agent, task, this.session, attempt.needsPage ?? false);
    this.about = { prompt: taskPrompt(task), span: { from, to: new Date().toISOString() } };
    await warden.look();
    if (warden.redactor) await presentGoal(warden.redactor.mask(attempt.goal));
    if (settings.screenshots !== 'off') await this.photographEnd();
    return ending;
  }

  async photographEnd(): Promise<void> {
    this.finalPicture ??= await this.#photograph('final.jpg');
  }

  #brief(): Pick<Task, 'today' | 'timeZone' | 'answerSchema' | 'files'> {
    const { answerSchema, files = [] } = this.#part.attempt;
    // The web has no fixed today.
    const { today, timeZone } =
      this.#host.sites.length > 0
        ? this.#host.setting
        : { today: new Date().toLocaleDateString('sv-SE'), timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone };
    return {
      today,
      timeZone,
      answerSchema: answerSchema ? z.toJSONSchema(answerSchema) : null,
      files: files.map(({ name }) => name),
    };
  }

  #keepCostCaps({ costUsd }: Usage): void {
    const { settings } = this.#setup;
    const { trialCostCapUsd, runCostCapUsd } = settings;
    const { session } = this;
    charge(costUsd);
    if (!session || session.signal.aborted || (trialCostCapUsd ?? runCostCapUsd) === undefined) return;
    if (costUsd === null) this.fault = 'A cost cap is set, and a model call has no known usage or price.';
    else if (reaches(session.usage?.costUsd ?? 0, trialCostCapUsd ?? Number.POSITIVE_INFINITY))
      session.stop('cost_budget');
    else this.fault = runCapReached(settings);
    if (this.fault) session.stop('harness');
  }

  #announceReview(url: string, submit: Submit): void {
    const { id, testInfo } = this.#setup;
    if (testInfo.timeout > 0) testInfo.setTimeout(testInfo.timeout + MAX_REVIEW_WAIT_MS);
    announce(id, { type: 'review', url, submit: this.#masked(submit) });
    console.log(`${id.scenario} waits for your review: ${url}`);
  }

  #presentStep(step: Step, perform: () => Promise<void>): Promise<void> {
    const { id, settings, testInfo } = this.#setup;
    const number = this.session?.steps.length ?? 0;
    const work = async (): Promise<void> => {
      await perform();
      await this.warden.look(step);
      const name = `step-${number}.jpg`;
      // A picture is the only evidence of a step that the agent took by itself.
      const wantsPicture = settings.screenshots === 'steps' || (step.selfReported && settings.screenshots !== 'off');
      if (wantsPicture && (await this.#photograph(name))) step.screenshot = name;
      announce(id, {
        type: 'step',
        number,
        step: this.#masked(step),
        picture: step.screenshot && testInfo.outputPath(name),
      });
    };
    return presentStep(number, step, work, this.warden.redactor?.mask);
  }

  #masked<T>(value: T): T {
    return this.warden.redactor ? maskDeep(value, this.warden.redactor.mask) : value;
  }

  /** A page that cannot be photographed, or whose secrets cannot be found, costs the picture, not the trial. */
  async #photograph(name: string): Promise<Buffer | undefined> {
    const tabs = this.stage?.showsTheAgent ? this.stage.tabs : undefined;
    if (!tabs || tabs.dialog) return undefined;
    const take = async (): Promise<Buffer> => tabs.screenshot(await this.warden.redactor?.covers());
    const jpeg = await take().catch(() => undefined);
    if (jpeg) await attachTrialFile(this.#setup.testInfo, name, jpeg);
    return jpeg;
  }
}
