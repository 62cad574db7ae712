import { existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { TestCase, TestResult } from '@playwright/test/reporter';
import { AllureReporter } from 'allure-playwright';

const ALLURE_FILE = /-(result\.json|container\.json|globals\.json|attachment(\.\w+)?)$/;

/** Private to Allure, so another version may lack any of it. */
interface AllureRuntime {
  state?: { deleteStepResult?(step: string): void };
  stepStack?: { rootsByStep?: Map<string, string> };
}

/** Allure's reporter for one run at a time: it would show an earlier run's results as retries of this one's. */
export default class FreshAllureReporter extends AllureReporter {
  #staleFolder: string | undefined;

  constructor({ resultsDir = 'allure-results' }: { resultsDir?: string }) {
    super({
      resultsDir,
      // A trial shows the agent's steps and the checks, and not each call to the browser.
      detail: false,
      listeners: [{ afterTestResultWrite: ({ uuid }) => this.#forgetStepsOf(uuid) }],
    });
    this.#staleFolder = resultsDir;
  }

  override onTestBegin(test: TestCase, result: TestResult): void {
    const folder = this.#staleFolder;
    this.#staleFolder = undefined;
    if (folder && existsSync(folder)) {
      for (const name of readdirSync(folder)) if (ALLURE_FILE.test(name)) rmSync(join(folder, name));
    }
    super.onTestBegin(test, result);
  }

  /** Allure lets go of a test that it has written, but would keep its steps for the whole run. */
  #forgetStepsOf(test: string): void {
    const runtime: AllureRuntime | undefined = Reflect.get(this, 'allureRuntime');
    const testsByStep = runtime?.stepStack?.rootsByStep;
    for (const [step, owner] of testsByStep ?? []) {
      if (owner !== test) continue;
      runtime?.state?.deleteStepResult?.(step);
      testsByStep?.delete(step);
    }
  }
}
