import { test } from '../fixtures/index.ts';
import { SCENARIO_ANNOTATION } from '../store/scenario-name.ts';

/** Stands for `test` in a copied spec. */
export function testCopies(scenario: string, times: number, ...[title, details, body]: Parameters<typeof test>): void {
  for (let copy = 0; copy < times; copy++) {
    const annotation = { type: SCENARIO_ANNOTATION, description: `${scenario}--${copy}` };
    test(`${title} ${copy}`, { ...details, annotation }, body);
  }
}
