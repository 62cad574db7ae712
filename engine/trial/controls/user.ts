import type { Evidence } from '../../browser/actions/action.ts';
import type { Session } from '../../browser/actions/session.ts';
import { APPROVED } from '../safeguards/review.ts';
import { evidenceFor } from './closing.ts';
import { type Finder, Finders, type Spot } from './finder.ts';
import { targetOf } from './targets.ts';

type Place = Finder | Spot;
/** `repeat` takes the same step again. */
type AfterStep = (repeat: () => Promise<string>) => Promise<void>;

/** A scripted solution. */
export type Play = (user: User) => Promise<unknown>;

interface ClickOptions {
  button?: 'left' | 'right' | 'middle';
  count?: number;
  modifiers?: ('Alt' | 'Control' | 'Meta' | 'Shift')[];
}

/** The hands of a scripted solution. Each method is one step through the action layer, and throws if it fails. */
export class User extends Finders {
  readonly #session: Session;
  readonly #afterStep: AfterStep | undefined;

  constructor(session: Session, afterStep?: AfterStep) {
    super(() => session.tabs.page);
    this.#session = session;
    this.#afterStep = afterStep;
  }

  get url(): string {
    return this.#session.tabs.page.url();
  }

  /** The names of the files that have been downloaded, oldest first, for `readFile` and `upload`. */
  get downloads(): string[] {
    return this.#session.tabs.downloads.saved.map(({ name }) => name);
  }

  click(target: Place, options: ClickOptions = {}): Promise<string> {
    return this.#act('click', options, { target });
  }

  hover(target: Place): Promise<string> {
    return this.#act('hover', {}, { target });
  }

  drag(target: Place, to: Place): Promise<string> {
    return this.#act('drag', {}, { target, to });
  }

  scroll({ target, ...distance }: { target?: Place; dx?: number; dy?: number }): Promise<string> {
    return this.#act('scroll', distance, { target });
  }

  fill(target: Place, text: string): Promise<string> {
    return this.#act('fill', { text }, { target });
  }

  type(text: string, target?: Place): Promise<string> {
    return this.#act('type', { text }, { target });
  }

  press(key: string, target?: Finder): Promise<string> {
    return this.#act('press', { key }, { target });
  }

  select(target: Finder, option: string | string[]): Promise<string> {
    return this.#act('select', { option }, { target });
  }

  navigate(url: string): Promise<string> {
    return this.#act('navigate', { url });
  }

  back(): Promise<string> {
    return this.#act('back', {});
  }

  tabs(request: { operation: 'new' | 'switch' | 'close'; index?: number; url?: string }): Promise<string> {
    return this.#act('tabs', request);
  }

  dialog(reply: { accept: boolean; text?: string }): Promise<string> {
    return this.#act('dialog', reply);
  }

  upload(target: Place, files: string[]): Promise<string> {
    return this.#act('upload', { files }, { target });
  }

  /** Resolves with the file's name and the start of its text. */
  download(target: Place): Promise<string> {
    return this.#act('download', {}, { target });
  }

  /** Resolves with the text of a download or of one of the user's files, from a page on, as much as one step gives. */
  readFile(name: string, options: { page?: number; picture?: boolean } = {}): Promise<string> {
    return this.#act('read_file', { name, ...options });
  }

  wait(until: { text?: string; seconds?: number }): Promise<string> {
    return this.#act('wait', until);
  }

  ask(question: string): Promise<string> {
    return this.#act('ask_user', { question });
  }

  /** Asks for a review of what a click on the target would submit, and resolves with whether it was approved. */
  async requestReview(target: Place): Promise<boolean> {
    return (await this.#act('request_review', {}, { target })).startsWith(APPROVED);
  }

  /**
   * Claims success with an answer. A solution that just returns claims success without one. Where evidence is needed,
   * it is the current page by default.
   */
  answer(answer: unknown, evidence?: Evidence): Promise<string> {
    return this.#act('finish', { status: 'success', answer, ...evidenceFor(this.#session, evidence) });
  }

  /** Stops, and says that the work is not done. */
  giveUp(why?: string): Promise<string> {
    return this.#act('finish', { status: 'failure', answer: why });
  }

  reportInfeasible(why?: string): Promise<string> {
    return this.#act('finish', { status: 'infeasible', answer: why });
  }

  async #act(action: string, args: object, places: Record<string, Place | undefined> = {}): Promise<string> {
    const targets: Record<string, unknown> = {};
    for (const [name, place] of Object.entries(places)) {
      if (place) targets[name] = await targetOf(this.#session, place);
    }
    const hasLooked = Object.values(targets).some((target) => typeof target === 'string');
    if (!hasLooked && this.#session.keepsObservations) await this.#session.observe(['tree']);
    const { ok, text } = await this.#session.act(action, { ...targets, ...args });
    if (!ok) throw new Error(`Step ${this.#session.steps.length}, ${action}, failed: ${text}`);
    await this.#afterStep?.(() => this.#act(action, args, places));
    return text;
  }
}
