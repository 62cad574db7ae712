import type { SiteHost } from '../../../sites/kit/site-host.ts';
import type { Session } from '../actions/session.ts';
import type { Tabs } from '../actions/tabs.ts';
import type { SeenInput } from '../probe/contract.ts';
import { watchInput } from '../probe/probe.ts';
import { type Gesture, Gestures, isScript, pointIn } from './gestures.ts';
import { Pages, type ScriptRequest } from './pages.ts';
import type { Command, Hold, Tap } from './relay.ts';

/** A gesture is over when another begins, or when it has had no input for this long. */
const QUIET_MS = 1500;
const CLOSES = /^(Target\.closeTarget|Page\.close|Browser\.close)$/;

/** The step of one gesture. */
interface Turn extends Hold {
  gesture: Gesture;
  goOn(): void;
  /** Ends it without waiting for the page, since the client is not waiting either. */
  cutShort(): void;
}

/** Makes steps of what a CDP client does. Its input waits for the last step's picture, and stops with the budget. */
export class CdpWatcher {
  /** The requests to the trial's sites that the client's own scripts have sent from a page. */
  scriptRequests = 0;
  readonly #host: SiteHost;
  readonly #pages: Pages;
  readonly #gestures = new Gestures();
  #session: Session | undefined;
  #turn: Turn | undefined;
  #hover: NodeJS.Timeout | undefined;
  /** Where the request log stood at the client's latest script, and whom that was for. */
  #lastScript: { logged: number; targetId?: string } | undefined;

  private constructor(host: SiteHost, { context }: Tabs) {
    this.#host = host;
    this.#pages = new Pages(context, (request) => this.#onRequest(request));
  }

  /** Before the first page loads. */
  static async on(host: SiteHost, tabs: Tabs): Promise<CdpWatcher> {
    const watcher = new CdpWatcher(host, tabs);
    await Promise.all([watcher.#pages.ready(), watchInput(tabs.context, (input) => watcher.#onInput(input))]);
    return watcher;
  }

  countIn(session: Session): void {
    this.#session = session;
    session.signal.addEventListener('abort', () => clearTimeout(this.#hover));
  }

  readonly tap: Tap = (command) => {
    const session = this.#session;
    const { method, targetId } = command;
    if (!session) return undefined;
    // The last step's picture needs its tab. Once the attempt is over, the checks do.
    if (CLOSES.test(method)) return { until: session.idle().then(() => session.signal.throwIfAborted()) };
    if (isScript(command)) {
      // A script may act, and cannot be told from one that reads until it has run.
      if (session.signal.aborted || session.stepsLeft <= 0)
        return { until: session.idle().then(() => session.signal.throwIfAborted()) };
      this.#lastScript = { logged: this.#host.requests.all.length, targetId };
    }

    const gesture = this.#gestures.read(command);
    // An open dialog blocks the page, and with it the picture that its answer would wait for.
    if (gesture?.action === 'dialog') return void this.#take(gesture, targetId, this.#host.requests.all.length);
    if (gesture) return this.#take(gesture, targetId);
    if (!method.startsWith('Input.')) return undefined;
    if (session.signal.aborted) return { until: Promise.reject(session.signal.reason) };
    if (command.params.type === 'mouseMoved' && !command.params.buttons) this.#awaitHover(command);
    else this.#turn?.goOn();
    return this.#turn;
  };

  /** The pointer moves before each click too, so a move is a step only where it stays. */
  #awaitHover({ params, targetId }: Command): void {
    const logged = this.#host.requests.all.length;
    clearTimeout(this.#hover);
    this.#hover = setTimeout(() => this.#take({ action: 'hover', args: pointIn(params) }, targetId, logged), QUIET_MS);
  }

  #onInput(input: SeenInput): void {
    const { open } = this.#gestures;
    if (input.isScripted) {
      if (this.#mayBeTheClient) this.#takeScripted(this.#gestures.readScripted(input));
    } else if (open && /^(click|drag|type|press|upload)$/.test(open.action)) open.args.on ??= input.on;
  }

  #onRequest({ method, url, from }: ScriptRequest): void {
    const homes = [from, ...this.#host.sites.map((site) => site.url())];
    if (!this.#mayBeTheClient || !/^http/.test(url)) return;
    if (!homes.some((home) => `${home}/`.startsWith(`${new URL(url).origin}/`))) return;
    this.scriptRequests++;
    this.#gestures.open = undefined;
    this.#takeScripted({ action: 'fetch', args: { method, url } });
  }

  /** The action layer, which the same agent can reach by MCP, runs scripts too. A step under way has no address yet. */
  get #mayBeTheClient(): boolean {
    const latest = this.#session?.steps.at(-1);
    return this.#lastScript !== undefined && !(latest?.url === '' && !latest.watched && !latest.selfReported);
  }

  #takeScripted(gesture: Gesture | undefined): void {
    if (!gesture || !this.#lastScript) return;
    this.#take(gesture, this.#lastScript.targetId, this.#lastScript.logged);
    this.#lastScript.logged = this.#host.requests.all.length;
  }

  /** With `logged`, the gesture has already happened, and the requests from that one on are its own. */
  #take(gesture: Gesture, targetId: string | undefined, logged?: number): Turn | undefined {
    const [session, { requests }] = [this.#session, this.#host];
    if (!session) return undefined;
    clearTimeout(this.#hover);
    this.#turn?.cutShort();
    const [begun, quiet, cut] = [cue(), cue(), cue()];
    let timer: NodeJS.Timeout | undefined;
    let lastInputAt = performance.now();
    let error: string | undefined;

    // Reports title a step as it begins, when only the first letter of a text may be known.
    const { text: _, ...known } = gesture.args;
    const taken = session.witness(gesture.action, known, async (othersWait) => {
      for (const request of requests.all.slice(logged ?? requests.all.length)) request.step = requests.step;
      const startedAt = performance.now();
      timer = setTimeout(quiet.give, QUIET_MS);
      begun.give();
      await Promise.race([quiet.given, cut.given, othersWait]);
      clearTimeout(timer);
      timer = undefined;
      if (this.#gestures.open === gesture) this.#gestures.open = undefined;

      const { tabs } = session;
      const page = gesture.args.newTab ? undefined : this.#pages.withId(targetId);
      if (page && page !== tabs.page) await tabs.switchTo(page).catch(() => undefined);
      const settled = this.#turn?.gesture === gesture && !tabs.dialog && tabs.operate(async () => undefined);
      await Promise.race([settled, cut.given]).catch(() => undefined);
      const { action, args } = gesture;
      return { action, args, error, durationMs: Math.round(Math.max(0, lastInputAt - startedAt)) };
    });

    const until = Promise.race([begun.given, taken]);
    // Only the client is to hear that the attempt is over.
    until.catch(() => undefined);
    this.#turn = {
      ...{ gesture, until, cutShort: cut.give },
      goOn() {
        lastInputAt = performance.now();
        timer?.refresh();
      },
      onFailure(message) {
        error ??= message;
      },
    };
    return this.#turn;
  }
}

function cue(): { given: Promise<void>; give(): void } {
  let give = (): void => undefined;
  const given = new Promise<void>((resolve) => {
    give = resolve;
  });
  return { given, give };
}
