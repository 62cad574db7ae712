import type { ZodType } from 'zod';
import type { SiteHost } from '../../../sites/kit/site-host.ts';
import type { Submit } from '../../../store/replay-schema.ts';
import type { Step } from '../../../store/schema.ts';
import type { Action, ActionContext } from '../../browser/actions/action.ts';
import { finish } from '../../browser/actions/conversation.ts';
import { ACTIONS } from '../../browser/actions/registry.ts';
import type { Session } from '../../browser/actions/session.ts';
import type { Tabs } from '../../browser/actions/tabs.ts';
import { VisitedPages } from './evidence.ts';
import { secretsHeldIn } from './named-secrets.ts';
import type { Safeguards } from './options.ts';
import { Redactor } from './redactor.ts';
import { Review } from './review.ts';
import { askPerson } from './review-desk.ts';
import { strictFinish } from './strict-finish.ts';

interface SafeguardsSetup {
  safeguards: Safeguards;
  host: SiteHost;
  goal: string;
  givenSecrets: readonly string[];
  answerSchema: ZodType | undefined;
  /** Whether the agent is offered the action layer as tools. */
  hasTools: boolean;
  /** Tells a person where a submit waits for them. */
  announceReview(url: string, submit: Submit): void;
}

/** One trial's safeguards at work. */
export class TrialSafeguards {
  readonly review: Review | undefined;
  readonly redactor: Redactor | undefined;
  readonly actions: readonly Action[];
  readonly #setup: SafeguardsSetup;
  #visited: VisitedPages | undefined;

  constructor(setup: SafeguardsSetup) {
    const { safeguards, host, hasTools, answerSchema } = setup;
    const { review, redact, typedAnswer, evidence } = safeguards;
    this.#setup = setup;
    this.review = review && new Review((submit, context) => this.#decide(submit, context));
    if (this.review) host.interceptors.push(this.review.intercept);
    if (redact) {
      const known = [...setup.givenSecrets, ...secretsHeldIn(host.sites.map(({ state }) => state))];
      this.redactor = new Redactor(redact === true ? [] : redact, known);
      this.redactor.learnFromWords(setup.goal);
    }

    const demands = { schema: typedAnswer ? answerSchema : undefined, needsEvidence: hasTools && evidence === true };
    const ending = demands.schema || demands.needsEvidence ? strictFinish(demands) : finish;
    this.actions = [
      ...ACTIONS.filter((action) => action !== finish),
      ...(this.review ? [this.review.action] : []),
      ending,
    ];
  }

  /** Before the first page loads. */
  async watch(tabs: Tabs): Promise<void> {
    if (this.#setup.hasTools && this.#setup.safeguards.evidence) this.#visited = new VisitedPages(tabs);
    await this.redactor?.watch(tabs);
  }

  /** When the start page has loaded, after each step, and at the end. */
  async look(step?: Step): Promise<void> {
    await Promise.all([this.#visited?.read(), this.redactor?.learn(step)]);
  }

  /** By the name of each guard that applies, what breaks it. */
  breaches({ submission, steps }: Session): Record<string, string[]> {
    const breaches: Record<string, string[]> = {};
    if (this.review) breaches['each submit was approved as it was sent'] = this.review.breaches;
    if (this.#visited) {
      const { claim, evidence = [] } = submission ?? {};
      const owesEvidence = claim === 'success' && steps.some(({ selfReported, watched }) => !selfReported && !watched);
      breaches['the evidence is true'] =
        owesEvidence && evidence.length === 0 ? ['success was claimed with none'] : this.#visited.faultsIn(evidence);
    }
    return breaches;
  }

  async #decide(submit: Submit, { offTheClock, signal }: ActionContext): Promise<boolean> {
    const { safeguards, announceReview } = this.#setup;
    const { review } = safeguards;
    if (typeof review === 'function') return offTheClock(Promise.resolve(review(submit)));
    if (review === 'person') return offTheClock(askPerson(submit, (url) => announceReview(url, submit), signal));
    return review !== 'decline';
  }
}
