import { MASK } from '../../common/mask.ts';
import { maskSecrets } from '../../common/secrets.ts';
import type { Step, TrialRecord } from '../../store/schema.ts';
import { beginsOneOf, maskDeep } from './safeguards/masking.ts';
import type { Redactor } from './safeguards/redactor.ts';

/** Read from the environment by whoever starts the trial. */
export interface KnownSecrets {
  /** API keys and the like, which are masked in every trial. */
  keys: readonly string[];
  /** The values of `SKIDPAD_SECRET_…`, which redaction knows from the start. */
  given: readonly string[];
}

/** The one place where what leaves a trial is masked: its keys always, and under redaction the user's secrets too. */
export class Secrets {
  redactor: Redactor | undefined;
  readonly #keys: readonly string[];

  constructor(keys: readonly string[]) {
    this.#keys = keys;
  }

  readonly text = (text: string): string => maskSecrets(this.redactor?.mask(text) ?? text, this.#keys);

  /** Whether a field with this value was being given a secret or a key. */
  readonly isOnTheWay = (text: string): boolean => this.redactor?.isOnTheWay(text) || beginsOneOf(this.#keys, text);

  value<T>(value: T): T {
    if (!this.redactor && this.#keys.length === 0) return value;
    return maskDeep(value, (text, key) => {
      // The tracker reports a field's value key by key.
      if (key === 'value' && this.isOnTheWay(text)) return MASK;
      return this.text(text);
    });
  }

  step(step: Step): Step {
    return { ...this.value(step), action: maskSecrets(step.action, this.#keys), screenshot: step.screenshot };
  }

  /** The row keeps the fields that name the trial. */
  record({ row, span, steps, diff, replay, ...details }: TrialRecord): TrialRecord {
    const { checks, judge, control, answer, error } = row;
    const masked: TrialRecord = {
      ...this.value(details),
      span,
      steps: steps.map((step) => this.step(step)),
      diff: diff.map((change) => ({ ...this.value(change), operation: change.operation })),
      row: {
        ...row,
        ...this.value({ answer, error }),
        checks: checks.map(({ mismatches, ...check }) => ({
          ...this.value(check),
          kind: check.kind,
          ...(mismatches && { mismatches: mismatches.map((one) => ({ ...this.value(one), kind: one.kind })) }),
        })),
        judge: judge && { ...judge, criteria: this.text(judge.criteria) },
        control: control && { ...control, fault: this.value(control.fault) },
      },
    };
    if (!replay) return masked;

    const evidence = { requests: replay.requests, reviews: replay.reviews, events: details.events, answer };
    const { requests, reviews, ...rest } = this.value(evidence);
    // Nothing can find a secret inside a file that was uploaded.
    const hasFiles = this.redactor !== undefined && requests.some(({ base64 }) => base64);
    const breaches = this.value(replay.breaches);
    if (!hasFiles && JSON.stringify({ requests, reviews, ...rest }) === JSON.stringify(evidence))
      return { ...masked, replay: { ...replay, breaches } };
    return {
      ...masked,
      replay: {
        // A hash of the state would let a short secret be guessed.
        ...{ obstacle: 'a secret was masked in its log', start: '', end: '', stop: replay.stop, reviews, breaches },
        requests: requests.map(({ base64: _, ...request }) => ({ ...request, effect: '' })),
      },
    };
  }
}
