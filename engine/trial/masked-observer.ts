import type { Step } from '../../store/schema.ts';
import type { Observer } from './observer.ts';
import type { Secrets } from './secrets.ts';

export interface MaskedObserver extends Observer {
  /** Tells the goal and the steps that were held back. */
  release(): Promise<void>;
}

/**
 * An observer that is told no secret. A report cannot take a step back, and a later step may show that an earlier one
 * held a secret; so under redaction the goal and the steps wait until the agent is done.
 */
export function masked(observer: Observer, secrets: Secrets): MaskedObserver {
  const held: (() => unknown)[] = [];
  const tellStep = (number: number, step: Step, perform: () => Promise<unknown>): Promise<unknown> =>
    observer.step(number, secrets.step(step), () => perform().then(() => secrets.step(step)));
  return {
    ...observer,
    started: (goal) => observer.started(secrets.redactor ? '' : secrets.text(goal)),
    async goal(goal) {
      const tell = (): unknown => observer.goal(secrets.text(goal));
      await (secrets.redactor ? held.push(tell) : tell());
    },
    step(number, step, perform) {
      const unreported = (): Promise<Step> => observer.unreported(perform);
      if (!secrets.redactor) return tellStep(number, step, unreported);
      held.push(() => tellStep(number, step, async () => undefined));
      return unreported();
    },
    stepped: (number, step) => observer.stepped(number, secrets.step(step)),
    awaitsReview: (url, submit) => observer.awaitsReview(url, secrets.value(submit)),
    check: ({ name, kind }, run) =>
      observer.check({ name: secrets.text(name), kind }, async () => ({
        ...secrets.value(await observer.unreported(run)),
        kind,
      })),
    file: (name, content) => observer.file(name, typeof content === 'string' ? secrets.text(content) : content),
    async release() {
      for (const tell of held.splice(0)) await tell();
    },
  };
}
