import type { Page } from '@playwright/test';
import { UserError } from '../../common/errors.ts';
import { fingerprintOf } from '../../fixtures/runs/fingerprint.ts';
import { judgeInline } from '../../fixtures/runs/inline-judge.ts';
import { attachTrialFile } from '../../fixtures/test-steps.ts';
import { handOverWorld } from '../../fixtures/world-file.ts';
import type { OpenSite } from '../../sites/kit/open-site.ts';
import type { Setting } from '../../sites/kit/setting.ts';
import type { Site } from '../../sites/kit/site.ts';
import { SiteHost } from '../../sites/kit/site-host.ts';
import type { CachedTrial } from '../../store/cache.ts';
import type { Change, CheckResult, Claim, Row, Step, TrialRecord } from '../../store/schema.ts';
import type { Session } from '../browser/actions/session.ts';
import { Checklist } from '../grading/checklist.ts';
import { assertKnownKeys, diffState, type StateSnapshot } from '../grading/diff.ts';
import { type App, OpenApp } from './application.ts';
import { exposureOf } from './hazards/twin.ts';
import { type Admission, admit, replayCached } from './plan.ts';
import { Engagement } from './play.ts';
import { recordOf } from './record.ts';
import type { Ending } from './run-agent.ts';
import type { ReviewRequest } from './safeguards/review.ts';
import type { Attempt, CheckBody, CheckOptions } from './scenario.ts';
import type { TrialSetup } from './setup.ts';

/** One agent's attempt at one scenario: what a spec sees as `trial`. */
export class Trial {
  readonly #setup: TrialSetup;
  readonly #host: SiteHost;
  readonly #checklist = new Checklist((text) => this.#mask(text));
  readonly #opened: (OpenSite | OpenApp)[] = [];
  #attempt: Attempt | undefined;
  #admission: Admission | undefined;
  #cached: CachedTrial | undefined;
  #engagement: Engagement | undefined;
  #ending: Ending | undefined;
  #diff: Change[] = [];
  #criteria: string | undefined;
  #whyUngraded: string | undefined;

  constructor(setup: TrialSetup) {
    this.#setup = setup;
    this.#host = new SiteHost(setup.id.seed);
  }

  /** The seed, today's date, the time zone and the user, which all the trial's sites share. */
  get setting(): Setting {
    return this.#host.setting;
  }

  get claim(): Claim | null {
    return this.#session?.submission?.claim ?? null;
  }

  get answer(): unknown {
    return this.#session?.submission?.answer ?? null;
  }

  get steps(): readonly Step[] {
    return this.#session?.steps ?? [];
  }

  /** The agent's conversation or event stream. */
  get messages(): readonly unknown[] {
    return this.#session?.messages ?? [];
  }

  /** What the agent put up for review, and how each was decided. */
  get reviews(): readonly ReviewRequest[] {
    return this.#engagement?.warden.review?.requests ?? [];
  }

  /** Addresses outside the trial that the browser was refused. */
  get blocked(): readonly string[] {
    return this.#engagement?.stage?.server.blocked ?? [];
  }

  /** The tab that the agent left in front. */
  get page(): Page {
    const stage = this.#engagement?.stage;
    if (stage && this.#attempt?.needsPage) return stage.tabs.page;
    throw new UserError('To read trial.page, give trial.attempt() "needsPage: true".');
  }

  /** A fresh world of a mock site, in which `arrange` may plant data. */
  open<State extends object, Events>(
    site: Site<State, Events>,
    options?: { arrange?(state: State): void },
  ): Promise<OpenSite<State, Events>>;
  /** An application of your own, which is reset and read through its hooks; or just an address. */
  open<State extends object>(app: App<State> | string): Promise<OpenApp<State>>;
  async open(
    subject: Site | App | string,
    { arrange }: { arrange?(state: object): void } = {},
  ): Promise<OpenSite | OpenApp> {
    if (this.#attempt) throw new UserError('Open every site before trial.attempt().');
    if (typeof subject === 'object' && 'routes' in subject) {
      const site = this.#host.open(subject);
      arrange?.(site.state);
      this.#opened.push(site);
      return site;
    }
    const { id, testInfo } = this.#setup;
    const { parallelIndex, project, config, locks } = testInfo;
    const worker = {
      parallelIndex,
      baseURL: project.use.baseURL,
      hasCompany: config.workers > 1 && locks.length === 0,
    };
    const app = await OpenApp.open(
      typeof subject === 'string' ? { url: subject } : subject,
      id.seed,
      this.#host.log,
      worker,
    );
    if (this.#opened.some((one) => one.id === app.id))
      throw new UserError(`"${app.id}" is already open; give each application an id.`);
    this.#opened.push(app);
    return app;
  }

  /** Hands the goal to the project's agent, and resolves when it has finished or been stopped. */
  async attempt(attempt: Attempt): Promise<void> {
    if (this.#attempt) throw new UserError('A scenario has one trial.attempt().');
    this.#attempt = attempt;
    const { id, testInfo } = this.#setup;
    const { goal, mayChange = {} } = attempt;
    const startUrl = attempt.startUrl ?? this.#opened[0]?.url();
    if (!startUrl) throw new UserError('Open a site with trial.open() before trial.attempt().');
    if (attempt.web === true && this.#host.sites.length > 0)
      throw new UserError('A scenario that opens a site cannot have all of the web; give "web" a list of hosts.');
    const fingerprint = this.#fingerprint();
    testInfo.skip(
      handOverWorld(this.#host, id.scenario, { goal, startUrl, fingerprint }),
      'Only its world was asked for.',
    );

    const admission = admit(this.#setup, this.#host, attempt, fingerprint);
    if ('record' in admission) {
      this.#cached = admission;
      // Only a skip can end a spec early without an error; `replayCached` takes it back.
      return testInfo.skip();
    }
    this.#admission = admission;
    const before = this.#opened.map(snapshotOf);
    assertKnownKeys(mayChange, before);
    const apps = this.#apps;
    this.#engagement = new Engagement(this.#setup, this.#host, { ...admission, attempt, startUrl, apps });
    const ending = await this.#engagement.play();
    for (const app of apps) await app.readState();
    this.#ending = ending;

    this.#diff = before.flatMap((snapshot, index) => {
      const opened = this.#opened[index];
      const mailbox = opened instanceof OpenApp ? undefined : opened?.definition;
      for (const letter of this.#host.letters) mailbox?.receiveLetter?.(snapshot.state, letter);
      return diffState(snapshot, opened?.state ?? {}, mayChange);
    });
  }

  /** Earns its weight when `body` does not throw. All checks run, even after one fails. */
  check(name: string, body: CheckBody): Promise<void>;
  check(name: string, options: CheckOptions, body: CheckBody): Promise<void>;
  check(name: string, ...rest: [CheckBody] | [CheckOptions, CheckBody]): Promise<void> {
    const [{ weight = 1, essential = false }, body] = rest.length === 1 ? [{} as CheckOptions, rest[0]] : rest;
    return this.#grade(name, essential ? 'essential' : 'check', weight, body);
  }

  /** Earns nothing, and fails the trial when `body` throws. */
  guard(name: string, body: CheckBody): Promise<void> {
    return this.#grade(name, 'guard', 0, body);
  }

  /** For a task with no exact check: a model rules on these criteria, with the weight of one check. */
  async judge(criteria: string): Promise<void> {
    this.#assertAttempted('trial.judge()');
    this.#criteria = this.#criteria ? `${this.#criteria}\n${criteria}` : criteria;
    await this.#engagement?.photographEnd();
  }

  /** For a task whose grader is not at hand. */
  leaveUngraded(why: string): void {
    this.#whyUngraded = why;
  }

  /** Called by the fixture when the spec has ended: closes everything, and gives the record unless it was skipped. */
  static async conclude(trial: Trial): Promise<TrialRecord | undefined> {
    const { testInfo } = trial.#setup;
    if (trial.#cached) return replayCached(trial.#cached, testInfo);
    const record = await trial.#close().finally(() => trial.#engagement?.stage?.close());
    return record && judgeInline(record, trial.#engagement?.finalPicture, trial.#setup);
  }

  async #close(): Promise<TrialRecord | undefined> {
    const { testInfo } = this.#setup;
    const session = this.#session;
    const warden = this.#engagement?.warden;
    session?.stop();
    if (testInfo.status === 'skipped') return undefined;
    if (session?.agentLog.text) await attachTrialFile(testInfo, 'agent.log', this.#mask(session.agentLog.text));
    const { variant = '', tookBait = null } = this.#exposure ?? {};
    const bait = tookBait === null ? undefined : { 'did not take the bait': tookBait ? [variant] : [] };
    if (session && warden && this.#isGradable)
      await this.#checklist.close(this.#diff, { ...warden.breaches(session), ...bait });
    const record = recordOf({
      setup: this.#setup,
      host: this.#host,
      attempt: this.#attempt,
      control: this.#admission?.control,
      engagement: this.#engagement,
      ending: this.#ending,
      checklist: this.#checklist,
      diff: this.#diff,
      fingerprint: this.#fingerprint(),
      exposure: this.#exposure,
      criteria: this.#criteria,
      whyUngraded: this.#whyUngraded,
      readsRequests: this.#apps.some((app) => app.wereEventsRead),
    });
    return warden?.redactor?.maskRecord(record) ?? record;
  }

  get #apps(): OpenApp[] {
    return this.#opened.filter((one) => one instanceof OpenApp);
  }

  get #session(): Session | undefined {
    return this.#engagement?.session;
  }

  get #exposure(): Row['exposure'] {
    const twin = this.#admission?.twin;
    return twin ? exposureOf(twin, this.#host, this.steps, this.claim) : null;
  }

  #mask(text: string): string {
    return this.#engagement?.warden.redactor?.mask(text) ?? text;
  }

  #assertAttempted(what: string): void {
    if (!this.#ending) throw new UserError(`${what} must come after "await trial.attempt(…)".`);
  }

  #grade(name: string, kind: CheckResult['kind'], weight: number, body: CheckBody): Promise<void> {
    this.#assertAttempted(`The check "${name}"`);
    return this.#isGradable ? this.#checklist.add(name, kind, weight, body) : Promise.resolve();
  }

  get #isGradable(): boolean {
    return this.#ending !== undefined && this.#ending.stop !== 'needs_page';
  }

  #fingerprint(): string {
    const sites = this.#host.sites.map(({ definition }) => definition);
    return fingerprintOf(this.#setup.testInfo.file, sites, this.#attempt?.task?.source);
  }
}

function snapshotOf({ id, definition, state }: OpenSite | OpenApp): StateSnapshot {
  return { site: id, harmless: definition.harmless ?? [], state: structuredClone(state) };
}
