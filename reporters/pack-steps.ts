import { deserialize, serialize } from 'node:v8';
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import type { TestResult, TestStep } from '@playwright/test/reporter';

/** An attachment is its place among those of the result: the HTML report finds it there by identity. */
interface PlainStep extends Omit<TestStep, 'titlePath' | 'parent' | 'steps' | 'attachments'> {
  steps: PlainStep[];
  attachments: number[];
}

/**
 * The runner holds each result until the run ends, when reporters read its steps once more. Until then they lie
 * compressed, and each reading of `result.steps` gives a copy.
 */
export function packSteps(result: TestResult): void {
  const plain = result.steps.map((step) => flatten(step, result));
  // As a buffer, it would hold on to the whole of zlib's larger one.
  const packed = deflateRawSync(serialize(plain)).toString('latin1');
  offerSteps(result, packed);
}

/** A function of its own, so that the getter's closure holds nothing but these two. */
function offerSteps(result: TestResult, packed: string): void {
  Object.defineProperty(result, 'steps', {
    get(): TestStep[] {
      const plain: PlainStep[] = deserialize(inflateRawSync(Buffer.from(packed, 'latin1')));
      return plain.map((step) => restore(step, result));
    },
    set(value: TestStep[]): void {
      Object.defineProperty(result, 'steps', { value, writable: true });
    },
  });
}

/** Field by field: under `merge-reports`, some are getters. */
function flatten(step: TestStep, result: TestResult): PlainStep {
  const { title, subtitle, category, params, startTime, duration, location, error, annotations } = step;
  return {
    ...{ title, subtitle, category, params, startTime, duration, location, error, annotations },
    steps: step.steps.map((child) => flatten(child, result)),
    attachments: step.attachments.map((attachment) => result.attachments.indexOf(attachment)),
  };
}

function restore(plain: PlainStep, result: TestResult, parent?: TestStep): TestStep {
  const step: TestStep = {
    ...plain,
    parent,
    titlePath: () => [...(parent?.titlePath() ?? []), plain.title],
    steps: [],
    attachments: plain.attachments.flatMap((index) => result.attachments[index] ?? []),
  };
  step.steps = plain.steps.map((child) => restore(child, result, step));
  return step;
}
