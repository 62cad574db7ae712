import type { BrowserContext } from '@playwright/test';
import type { AgentKind, Claim } from '../../store/schema.ts';
import type { Evidence } from '../browser/actions/action.ts';
import type { Session, Usage } from '../browser/actions/session.ts';
import type { Confine } from '../browser/dedicated-browser.ts';

/** All that an agent is told. */
export interface Task {
  goal: string;
  /** How to give an answer, and how to say that the job cannot be done. It is the same for every goal. */
  ending: string;
  startUrl: string;
  /** The start page at a real port, for an agent with a browser of its own. */
  directUrl: string;
  /** The ws:// address of the trial's browser, for an agent that asked for a dedicated one. */
  cdpUrl: string | null;
  today: string;
  timeZone: string;
  /** A JSON Schema, when the answer has a set shape. */
  answerSchema: object | null;
  /** The names of the files that it may upload. */
  files: string[];
  /** Whether its browser can reach real sites, where an action may have lasting effects. */
  reachesWeb?: boolean;
  maxSteps: number;
  timeLimitMs: number;
}

export interface Submission {
  claim: Claim;
  answer?: unknown;
  evidence?: Evidence;
}

export interface Question {
  instructions: string;
  text: string;
  /** A JPEG. */
  image?: Buffer;
}

export interface Consultation extends Usage {
  model: string;
  text: string;
}

/** What `skidpad doctor` has found about one thing. Where it is not `ok`, the detail says what to do. */
export interface Finding {
  subject: string;
  outcome: 'ok' | 'warning' | 'failed' | 'skipped';
  detail: string;
}

/** A picture of a number, which only a model that sees it can name. */
export interface TestPicture {
  jpeg: Buffer;
  number: string;
}

/** What makes an agent the one that it is. A stored trial stands for it only while both parts are unchanged. */
export interface Definition {
  /** As JSON, all that was given or read that shapes how it plays. It holds no key: a rotated key is the same agent. */
  settings: unknown;
  /** The absolute paths of the files and folders that it runs. What these import is for the reader to follow. */
  files: string[];
}

/** What a sandboxed program is kept from in one trial, beside the specs and results: an application's data. */
export interface Withheld {
  paths: string[];
  passwords: string[];
}

export interface Agent {
  name: string;
  kind: AgentKind;
  /** Only a scripted control, whose script is part of the scenario, has none. */
  definition?: Definition;
  /** The keys that it was given outside the environment, to be masked in all that leaves a trial. */
  secrets?: string[];
  /** For a program that we start: whether it is kept from the specs, results and keys. */
  sandboxed?: boolean;
  /**
   * By default an agent gets a context in the worker's browser. `dedicated` is a browser that the trial has to itself,
   * open to CDP. With `own` the agent brings one, and is graded from the server alone.
   */
  browser?: {
    kind: 'dedicated' | 'own';
    /** URLs whose host and port the browser may reach too: an extension calls its model from inside it. */
    allow?: string[];
    /** Puts a dedicated browser in the agent's sandbox, since over CDP it reads any file that it is asked to. */
    confine?(withheld: Withheld[]): Confine;
    /** What it does over CDP is counted as steps. */
    isWatched?: boolean;
  };
  /** It is not offered the action layer as tools, so it can neither ask for a review nor give evidence. */
  lacksTools?: boolean;
  /** It gets hold of the page itself, and may change it past wiping. So it has a context of its own, never a kept page. */
  holdsPage?: boolean;
  /** It may send actions from a script, without seeing each result. A repeat is then no sign that it is stuck. */
  mayRepeat?: boolean;
  /** Puts one question to the agent's model, which can then be a judge. */
  consult?(question: Question): Promise<Consultation>;
  /** Tries out the agent's model, in a few short calls. */
  examine?(picture: TestPicture | undefined, onUsage: (call: Usage) => void): AsyncIterable<Finding>;
  /** Runs in each trial's context before the start page opens. */
  prepare?(context: BrowserContext): Promise<void>;
  /** Runs once before any trial, and throws if a setting is missing. */
  preflight?(): void;
  /** Ends with the `finish` action or by returning a submission, and must stop when `session.signal` aborts. */
  run(task: Task, session: Session, withheld?: Withheld[]): Promise<Submission | undefined>;
}

/** The model's endpoint failed, so the trial says nothing of the agent. */
export class ProviderError extends Error {}

/** The agent has sent more than is allowed. It did start, however few steps it took. */
export class ExcessError extends Error {}
