import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import { reaches } from '../../common/money.ts';
import type { SiteEvent } from '../../sites/kit/events.ts';
import { refusingJsonPages } from '../../sites/kit/json-pages.ts';
import { FILM_FILE } from '../../store/film.ts';
import type { Step } from '../../store/schema.ts';
import type { Task, Withheld } from '../agents/agent.ts';
import { taskPrompt } from '../agents/model/prompt.ts';
import { HOW_TO_END } from '../browser/actions/ending.ts';
import { Session, type Usage } from '../browser/actions/session.ts';
import { Camera, type Footage } from '../browser/film/camera.ts';
import { TrialBrowser } from '../browser/trial-browser.ts';
import { type Door, giveSession, openDoor } from './apps/sign-in.ts';
import { developFilm } from './film.ts';
import { exposureOf } from './hazards/twin.ts';
import { accountOf } from './midway/account.ts';
import { LeadUp } from './midway/lead-up.ts';
import type { Observer } from './observer.ts';
import type { Plan } from './plan.ts';
import { describeError, type Ending, runAgent } from './run-agent.ts';
import { PASSWORD_FIELD } from './safeguards/redactor.ts';
import { TrialSafeguards } from './safeguards/safeguards.ts';
import type { Secrets } from './secrets.ts';
import type { TrialSetup } from './setup.ts';
import type { Outcome } from './spec-run.ts';

// An agent may close its browser a moment before it reports.
const AFTER_CLOSE_MS = 10_000;

/** An agent's turn in the browser. The browser stays open until `close`, for checks that read the page. */
export class Play {
  browser: TrialBrowser | undefined;
  readonly #plan: Plan;
  readonly #setup: TrialSetup;
  readonly #observer: Observer;
  readonly #safeguards: TrialSafeguards;
  readonly #secrets: Secrets;
  readonly #startDigest: string;
  #session: Session | undefined;
  #door: Door | undefined;
  #withheld: Withheld[] = [];
  #ending: Ending | undefined;
  #breakdown: string | undefined;
  #about: Pick<Outcome, 'prompt' | 'span'> = {};
  #finalPicture: Promise<unknown> | undefined;
  #camera: Camera | undefined;
  #footage: Promise<Footage> | undefined;

  constructor(plan: Plan, setup: TrialSetup, observer: Observer, secrets: Secrets) {
    const { host, attempt, agent, safeguards } = plan;
    this.#plan = plan;
    this.#setup = setup;
    this.#observer = observer;
    this.#secrets = secrets;
    this.#startDigest = host.digest;
    this.#safeguards = new TrialSafeguards({
      ...{ safeguards, host, goal: attempt.goal, answerSchema: attempt.answerSchema, hasTools: !agent.lacksTools },
      givenSecrets: setup.secrets?.given ?? [],
      announceReview: observer.awaitsReview,
    });
    secrets.redactor = this.#safeguards.redactor;
    host.interceptors.push(refusingJsonPages(host));
  }

  /** Resolves when the agent has finished or been stopped, or the harness has broken down. */
  async run(): Promise<void> {
    const { attempt, startUrl, budget } = this.#plan;
    try {
      this.#observer.started(attempt.goal);
      await this.#observer.goal(attempt.goal);
      const browser = await this.#openBrowser();
      const { storedStep } = this.#setup;
      const leadUp = storedStep && new LeadUp(storedStep, this.#plan.host, attempt.goal);
      const session = this.#openSession(browser);
      browser.watcher?.countIn(session);
      const task: Task = { ...this.#brief(), ...(await browser.begin(attempt.goal, startUrl)), ...budget };
      if (this.#door)
        Object.assign(task, { directUrl: this.#door.url }, browser.isUnused && { startUrl: this.#door.url });
      await this.#safeguards.look();
      if (this.#setup.settings.screenshots === 'steps') await this.#photograph('step-0.jpg');
      if (leadUp) Object.assign(task, await this.#takeOver(leadUp, task, browser, session));

      const from = new Date().toISOString();
      this.#ending = await this.#letAgentWork(browser, task, session);
      this.#about = { prompt: taskPrompt(task), span: { from, to: new Date().toISOString() } };

      this.#footage = this.#camera?.stop();
      await this.#safeguards.look();
      // The checks run while the browser draws, unless they may touch the page or secrets are still to be covered.
      const picture = this.#wantsPictures ? this.photographEnd() : undefined;
      if (attempt.needsPage || this.#safeguards.redactor) await picture;
    } catch (error) {
      this.#breakdown = describeError(error);
    }
  }

  /** What has happened so far. It stops an agent that is still at work. */
  outcome(): Outcome {
    this.#session?.stop();
    return this.interimOutcome(this.#plan.host.digest);
  }

  /** Has the pages send the events that their trackers still hold. */
  async flushTracker(): Promise<void> {
    if (!this.browser?.tabs.dialog) await this.browser?.flushEvents();
  }

  /** The outcome, were the agent to stop here, in a world with this digest. It may go on. */
  interimOutcome(end: string): Outcome {
    const { host, twin } = this.#plan;
    const [session, browser] = [this.#session, this.browser];
    const { steps = [], messages = [], observations = [], submission, usage } = session ?? {};
    const claim = submission?.claim ?? null;
    const exposure = twin ? exposureOf(twin, host, steps, claim, [messages, this.log]) : null;
    const { variant = '', tookBait = null } = exposure ?? {};
    const taken = [variant, twin?.hazard.bait].filter(Boolean).join(': ');
    const bait = tookBait === null ? undefined : { 'did not take the bait': tookBait ? [taken] : [] };
    return {
      ...{ claim, answer: submission?.answer ?? null, steps: [...steps], messages, observations, exposure },
      ...{ tokens: usage?.tokens ?? null, costUsd: usage?.costUsd ?? null, ...this.#about },
      stop: this.#ending?.stop ?? null,
      error: this.#ending?.error ?? null,
      durationMs: this.#ending?.durationMs ?? 0,
      breakdown: this.#breakdown,
      events: [...host.log.all],
      blocked: [...(browser?.server.blocked ?? [])],
      confined: browser?.isConfined ?? true,
      directRequests: browser?.directRequests,
      wasElsewhere: browser?.isOurBrowser === false,
      mayActUnseen: !['model', 'scripted'].includes(this.#plan.agent.kind),
      observedCharacters: session?.observedCharacters ?? null,
      limitsReached: [...(browser?.tabs.limitsReached ?? []), ...host.log.limitsReached],
      reviews: this.#safeguards.review?.requests ?? [],
      breaches: { ...(session && this.#safeguards.breaches(session)), ...bait },
      requests: [...host.requests.all],
      obstacle: host.requests.isCut ? 'it made more requests than the log keeps' : null,
      ...{ start: this.#startDigest, end },
    };
  }

  /** What the agent's program printed. */
  get log(): string {
    return this.#session?.agentLog.text ?? '';
  }

  async photographEnd(): Promise<void> {
    this.#finalPicture ??= this.#photograph('final.jpg').catch(() => false);
    await this.#finalPicture;
  }

  async close(): Promise<void> {
    const [camera, isFilmed] = [this.#camera, this.browser?.isOurBrowser];
    this.#camera = undefined;
    const [footage] = await Promise.all([this.#footage ?? camera?.stop(), this.#finalPicture]);
    const film = camera && footage && isFilmed ? this.#keepFilm(footage) : undefined;
    await Promise.all([film, this.browser?.close({ isAtRest: this.#session?.isAtRest }), this.#door?.close()]);
  }

  async #openBrowser(): Promise<TrialBrowser> {
    const { host, agent, attempt, apps, startUrl, safeguards, actionTimeoutMs } = this.#plan;
    if (agent.sandboxed) this.#withheld = (await Promise.all(apps.map((app) => app.backDoors()))).flat();
    const sessions = apps.flatMap(({ session }) => session ?? []);
    const startsInApp = !host.sites.some((site) => startUrl.startsWith(site.url('/')));
    if (agent.browser && this.#needsOurContext && startsInApp && !this.#setup.settings.remote)
      this.#door = await openDoor(startUrl, sessions);
    const web = this.#plan.web === true || [...this.#plan.web, ...(this.#door ? [new URL(this.#door.url).host] : [])];
    const browser = await TrialBrowser.open(host, this.#setup.browser, {
      ...{ actionTimeoutMs, web, allowedOrigins: safeguards.allowedOrigins, remote: this.#setup.settings.remote },
      isPlain: web !== true && web.length === 0 && !this.#isTouchedElsewhere,
      ...agent.browser,
      confine: agent.browser?.confine?.(this.#withheld),
    });
    this.browser = browser;
    const { context } = browser.tabs;
    for (const session of sessions) await giveSession(context, session);
    await agent.prepare?.(context);
    await attempt.prepare?.(context);
    for (const app of apps) app.track(context);
    await this.#safeguards.watch(browser.tabs);
    if (this.#films)
      this.#camera = await Camera.on(browser.tabs, this.#safeguards.redactor?.selector ?? PASSWORD_FIELD);
    return browser;
  }

  #openSession({ tabs }: TrialBrowser): Session {
    const { agent, attempt, budget, safeguards, twin } = this.#plan;
    this.#session = new Session({
      tabs,
      maxSteps: budget.maxSteps,
      maxRetries: safeguards.maxRetries,
      mayRepeat: agent.mayRepeat,
      actions: this.#safeguards.actions,
      keepsObservations: this.#setup.settings.keepsObservations,
      files: attempt.files ?? [],
      askUser: (question) => {
        const reply = attempt.reply?.(question) ?? 'I have nothing to add to what I asked for.';
        this.#safeguards.redactor?.learnFromWords(reply);
        return reply;
      },
      onShown: (text) => twin?.hazard.noteShown(text),
      onWait: (durationMs) => this.#observer.waits(durationMs),
      onUsage: (call) => this.#keepCostCaps(call),
      present: (step, perform) => this.#takeStep(step, perform),
    });
    return this.#session;
  }

  #brief(): Pick<Task, 'ending' | 'today' | 'timeZone' | 'answerSchema' | 'files' | 'reachesWeb'> {
    const { host, attempt, web } = this.#plan;
    // The web has no fixed today.
    const { today, timeZone } =
      host.sites.length > 0
        ? host.setting
        : { today: new Date().toLocaleDateString('sv-SE'), timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone };
    return {
      ending: HOW_TO_END,
      today,
      timeZone,
      answerSchema: attempt.answerSchema ? z.toJSONSchema(attempt.answerSchema) : null,
      files: (attempt.files ?? []).map(({ name }) => name),
      reachesWeb: web === true || web.length > 0,
    };
  }

  /** The account goes with the goal, which is the one thing that every agent reads. */
  async #takeOver(leadUp: LeadUp, { goal }: Task, browser: TrialBrowser, session: Session): Promise<Partial<Task>> {
    await leadUp.play(session);
    const url = browser.tabs.page.url();
    const directUrl =
      this.#plan.host.sites.some((site) => url.startsWith(site.url('/'))) && browser.server.directUrl(url);
    return {
      goal: goal + accountOf(session.steps),
      startUrl: url,
      maxSteps: session.stepsLeft,
      ...(directUrl && { directUrl }),
    };
  }

  async #letAgentWork(browser: TrialBrowser, task: Task, session: Session): Promise<Ending> {
    const { host, agent, attempt } = this.#plan;
    if ((attempt.needsPage && browser.isUnused) || this.#lacksSession)
      return { stop: 'needs_page', error: null, durationMs: 0 };
    const eventsBefore = host.log.all.length;
    browser.tabs.context.once('close', () => {
      sleep(AFTER_CLOSE_MS, undefined, { signal: session.signal }).then(
        () => session.stop('agent_crash'),
        () => undefined,
      );
    });

    const ending = await runAgent(agent, task, session, this.#withheld);
    browser.assertAlive();
    await browser.rest();

    // An agent need not report its steps, so the site is asked whether it had begun.
    if (ending.stop === 'agent_start' && host.log.all.slice(eventsBefore).some(showsAction))
      ending.stop = 'agent_crash';
    const isError = ending.stop === 'agent_start' || ending.stop === 'provider';
    const isUngraded = (attempt.needsPage && !browser.showsTheAgent) || this.#lacksSession;
    return isUngraded && !isError ? { ...ending, stop: 'needs_page' } : ending;
  }

  /** Whether the agent, the spec or the safeguards get hold of the context. */
  get #isTouchedElsewhere(): boolean {
    const { agent, attempt } = this.#plan;
    return Boolean(
      agent.holdsPage || agent.prepare || attempt.prepare || attempt.needsPage || this.#safeguards.redactor,
    );
  }

  /** Whether the scenario counts on a session in an application. `prepare` may have signed in, in any way. */
  get #needsOurContext(): boolean {
    const { apps, attempt } = this.#plan;
    return apps.some(({ session }) => session || attempt.prepare);
  }

  /** Whether the agent works in a browser of its own, which could not be given that session. */
  get #lacksSession(): boolean {
    const isHandedOver = this.#door?.handsOver && !this.#plan.attempt.prepare;
    const isElsewhere = this.browser?.isOurBrowser === false || this.#door?.wasUsed === true;
    return this.#needsOurContext && isElsewhere && !isHandedOver;
  }

  async #takeStep(step: Step, perform: () => Promise<void>): Promise<void> {
    const number = this.#session?.steps.length ?? 0;
    this.#plan.host.requests.step = number;
    this.#camera?.mark(number);
    await this.#observer.step(number, step, async () => {
      await perform();
      await this.#safeguards.look(step);
      const name = `step-${number}.jpg`;
      // A picture is the only evidence of a step that the agent took by itself.
      const wantsPicture =
        this.#setup.settings.screenshots === 'steps' || ((step.selfReported || step.watched) && this.#wantsPictures);
      if (wantsPicture && (await this.#photograph(name))) step.screenshot = name;
      this.#observer.stepped(number, step);
      return step;
    });
  }

  #keepCostCaps(call: Usage): void {
    const { ledger, settings } = this.#setup;
    const { trialCostCapUsd } = settings;
    const session = this.#session;
    ledger?.charge(call);
    if (!session || session.signal.aborted || (trialCostCapUsd === undefined && !ledger?.isCapped)) return;
    if (call.costUsd === null) this.#breakdown = 'A cost cap is set, and a model call has no known usage or price.';
    else if (reaches(session.usage?.costUsd ?? 0, trialCostCapUsd ?? Number.POSITIVE_INFINITY))
      session.stop('cost_budget');
    else this.#breakdown = ledger?.whyExhausted();
    if (this.#breakdown) session.stop('harness');
  }

  get #films(): boolean {
    const { kind, browser } = this.#plan.agent;
    return (this.#setup.films ?? kind !== 'scripted') && browser?.kind !== 'own';
  }

  /** Last of all, when every secret is known. A film that cannot be made costs the replay, not the trial. */
  async #keepFilm(footage: Footage): Promise<void> {
    const film = await developFilm(footage, this.#secrets).catch(() => undefined);
    if (film) await this.#observer.file(FILM_FILE, film);
  }

  get #wantsPictures(): boolean {
    return (this.#setup.settings.screenshots ?? 'off') !== 'off';
  }

  /** A page that cannot be photographed, or whose secrets cannot be found, costs the picture, not the trial. */
  async #photograph(name: string): Promise<boolean> {
    const tabs = this.browser?.showsTheAgent ? this.browser.tabs : undefined;
    if (!tabs || tabs.dialog) return false;
    const take = async (): Promise<Buffer> => tabs.screenshot(await this.#safeguards.redactor?.covers());
    const jpeg = await take().catch(() => undefined);
    if (jpeg) await this.#observer.file(name, jpeg);
    return jpeg !== undefined;
  }
}

function showsAction({ source, type }: SiteEvent): boolean {
  return source === 'server' || ['click', 'input', 'select', 'keydown_enter', 'submit'].includes(type);
}
