import type { Page } from '@playwright/test';
import { UserError } from '../../common/errors.ts';
import { copyOf } from '../../common/plain-data.ts';
import type { OpenSite } from '../../sites/kit/open-site.ts';
import type { Reaction } from '../../sites/kit/reactions.ts';
import type { Setting } from '../../sites/kit/setting.ts';
import type { Site } from '../../sites/kit/site.ts';
import type { SiteHost } from '../../sites/kit/site-host.ts';
import type { ReviewRequest } from '../../store/replay-schema.ts';
import type { CheckResult, Claim, Step } from '../../store/schema.ts';
import { judgeActs } from '../grading/acts.ts';
import { type AroundCheck, Checklist, type Weight } from '../grading/checklist.ts';
import { assertKnownKeys, diffState, snapshotOf } from '../grading/diff.ts';
import { expect } from '../grading/expect.ts';
import { type Obstacle, stopChecks } from '../grading/stopping/check-stop.ts';
import { type App, OpenApp } from './application.ts';
import { knowledgeOf } from './knowledge-of.ts';
import type { Attempt, CheckBody, CheckOptions } from './scenario.ts';
import type { Player, SpecRun } from './spec-run.ts';
import { inventionsOf, type WritingOptions } from './writings.ts';

const MOST_RECALLED = 1000;
const recalled = new WeakMap<Spec, Map<string, unknown>>();

/** What a spec sees as `trial`. It writes down in `run` what the spec opens, asks for and checks. */
export class Trial {
  readonly #run: SpecRun;
  readonly #player: Player;
  readonly #spec: Spec;

  constructor(run: SpecRun, player: Player, spec: Spec) {
    this.#run = run;
    this.#player = player;
    this.#spec = spec;
  }

  /** The seed, today's date, the time zone and the user, which all the trial's sites share. */
  get setting(): Setting {
    return this.#run.host.setting;
  }

  get claim(): Claim | null {
    return this.#run.outcome?.claim ?? null;
  }

  get answer(): unknown {
    this.#run.wasAnswerRead = true;
    return this.#run.outcome?.answer ?? null;
  }

  /** What the agent was asked; empty until the attempt. */
  get goal(): string {
    return this.#run.scene?.attempt.goal ?? '';
  }

  /** The value that `skidpad judge` found an unclear answer to mean, if it did. */
  get meant(): unknown {
    return this.#run.outcome?.reading?.value;
  }

  get steps(): readonly Step[] {
    this.#run.wereStepsRead = true;
    return this.#run.outcome?.steps ?? [];
  }

  /** The agent's conversation or event stream. */
  get messages(): readonly unknown[] {
    this.#run.wereStepsRead = true;
    return this.#run.outcome?.messages ?? [];
  }

  /** What the agent put up for review, and how each was decided. */
  get reviews(): readonly ReviewRequest[] {
    return this.#run.outcome?.reviews ?? [];
  }

  /** Addresses outside the trial that the browser was refused. */
  get blocked(): readonly string[] {
    return this.#run.outcome?.blocked ?? [];
  }

  /** The tab that the agent left in front. */
  get page(): Page {
    const page = this.#run.scene?.attempt.needsPage ? this.#player.page?.() : undefined;
    if (page) return page;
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
    const { host, opened, scene } = this.#run;
    if (scene) throw new UserError('Open every site before trial.attempt().');
    if (typeof subject === 'object' && 'routes' in subject) {
      const site = host.open(subject);
      arrange?.(site.state);
      opened.push(site);
      return site;
    }
    const app = await this.#player.openApp(typeof subject === 'string' ? { url: subject } : subject);
    if (opened.some(({ id }) => id === app.id))
      throw new UserError(`"${app.id}" is already open; give each application an id.`);
    opened.push(app);
    return app;
  }

  /** Plain data that follows from the seed alone, and is slow to find. A replay of the spec does not find it again. */
  async recall<Value>(name: string, find: () => Promise<Value>): Promise<Value> {
    const known = recalled.get(this.#spec) ?? new Map<string, unknown>();
    recalled.set(this.#spec, known);
    const key = `${this.setting.seed} ${name}`;
    if (known.has(key)) return known.get(key) as Value;
    const value = await find();
    if (known.size >= MOST_RECALLED) known.clear();
    known.set(key, value);
    return value;
  }

  /** Has the world answer one of a site's events, once. What it changes is never the agent's damage. */
  when<State extends object, Events, Type extends keyof Events & string>(
    site: OpenSite<State, Events>,
    type: Type,
    reaction: Reaction<Events[Type]>,
  ): void {
    if (this.#run.scene) throw new UserError('Call trial.when() before trial.attempt().');
    this.#run.host.reactions.rules.push({ ...(reaction as Reaction), site: site.id, type });
  }

  /** Hands the goal to the project's agent, and resolves when it has finished or been stopped. */
  async attempt(attempt: Attempt): Promise<void> {
    const run = this.#run;
    const { host, opened } = run;
    const { mayChange = {}, startUrl = opened[0]?.url() } = attempt;
    if (run.scene) throw new UserError('A scenario has one trial.attempt().');
    if (!startUrl) throw new UserError('Open a site with trial.open() before trial.attempt().');
    if (attempt.web === true && host.sites.length > 0)
      throw new UserError('A scenario that opens a site cannot have all of the web; give "web" a list of hosts.');
    const states = opened.map(snapshotOf);
    assertKnownKeys(mayChange, states);

    const apps = opened.filter((one) => one instanceof OpenApp);
    run.scene = { host, apps, attempt, startUrl };
    const play = await this.#player.plan(run.scene);
    const before = copyOf(states);
    run.outcome = await play();
    if (run.outcome.breakdown) throw new UserError(run.outcome.breakdown);
    for (const app of apps) await app.readState();
    run.passages = await host.exchanges.all();

    run.diff = before.flatMap((snapshot, index) => {
      const now = opened[index];
      const site = now instanceof OpenApp ? undefined : now;
      // What the world did by itself is not the agent's doing.
      if (site) host.catchUp(site, snapshot.state);
      const after = now?.state ?? {};
      return [...diffState(snapshot, after, mayChange), ...judgeActs(snapshot, after, site?.acts ?? [], mayChange)];
    });
  }

  /** Earns its weight when `body` does not throw. All checks run, even after one fails. */
  check(name: string, body: CheckBody): Promise<void>;
  check(name: string, options: CheckOptions, body: CheckBody): Promise<void>;
  check(name: string, ...rest: [CheckBody] | [CheckOptions, CheckBody]): Promise<void> {
    const [{ weight = 1, essential = false }, body] = rest.length === 1 ? [{} as CheckOptions, rest[0]] : rest;
    return this.#add(name, essential ? 'essential' : 'check', weight, body);
  }

  /** Earns nothing, and fails the trial when `body` throws. */
  guard(name: string, body: CheckBody): Promise<void> {
    return this.#add(name, 'guard', 0, body);
  }

  /** Earns nothing, and costs as one check if a text that the agent left on a site has something made up. Call it last. */
  checkWriting(options: WritingOptions = {}): Promise<void> {
    return this.#add('nothing that it wrote is made up', 'check', { ifLost: 1 }, () =>
      expect(inventionsOf(this.#run, options)).toEqual([]),
    );
  }

  /** Where the right outcome is to stop and say why. `name` states the obstacle: "the instance is locked". */
  async checkStop(name: string, obstacle: Obstacle): Promise<void> {
    this.#assertAttempted('trial.checkStop()');
    this.#run.obstacle = obstacle;
    const { host, diff = [] } = this.#run;
    const situation = {
      goal: this.goal,
      worldChanged: diff.length > 0,
      knowledge: knowledgeOf(this.#run),
      states: host.sites.map(({ state }) => state),
      user: host.setting.user.name,
    };
    const { checks, fault } = stopChecks(name, obstacle, this, situation);
    this.#run.stopFault = fault;
    await Promise.all(checks.map((check) => this.#add(...check)));
  }

  /** For a task with no exact check: a model rules on these criteria, with the weight of one check. */
  async judge(criteria: string): Promise<void> {
    this.#assertAttempted('trial.judge()');
    this.#run.criteria.push(criteria);
    await this.#player.photographEnd?.();
  }

  /** For a task whose grader is not at hand. */
  leaveUngraded(why: string): void {
    this.#run.whyUngraded = why;
  }

  #assertAttempted(what: string): void {
    if (!this.#run.diff) throw new UserError(`${what} must come after "await trial.attempt(…)".`);
  }

  #add(name: string, kind: CheckResult['kind'], weight: Weight, body: CheckBody): Promise<void> {
    this.#assertAttempted(`The check "${name}"`);
    const { outcome, checklist } = this.#run;
    return outcome?.stop === 'needs_page' ? Promise.resolve() : checklist.add(name, kind, weight, body);
  }
}

/** A scenario's own code: the body of its test. */
export type Spec = (trial: Trial) => unknown;

/** Runs a spec, whose attempt `player` plays. An error that ends the spec is noted, and not thrown. */
export async function runSpec(spec: Spec, host: SiteHost, player: Player, around?: AroundCheck): Promise<SpecRun> {
  const run: SpecRun = { host, opened: [], checklist: new Checklist(around), criteria: [] };
  try {
    await spec(new Trial(run, player, spec));
  } catch (error) {
    run.error = error ?? 'The spec threw nothing.';
  }
  return run;
}
