import { readdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { TestCase, TestResult } from '@playwright/test/reporter';
import { AllureReporter } from 'allure-playwright';
import { clearAbandoned, marked, ownFolder, withLock } from '../store/owner.ts';

const ALLURE_FILE = /-(result\.json|container\.json|globals\.json|attachment(\.\w+)?)$/;
const DRAFT = '.draft';

/**
 * Allure's reporter for one run at a time: it would show another run's results as retries of this one's. They are
 * gathered apart, and replace the earlier ones when the run ends.
 */
export default class FreshAllureReporter extends AllureReporter {
  readonly #folder: string;
  #hasTrials = false;

  constructor({ resultsDir = process.env.ALLURE_RESULTS_DIR || 'allure-results' }: { resultsDir?: string }) {
    // A trial shows the agent's steps and the checks, and not each call to the browser.
    super({ resultsDir: join(resultsDir, marked(DRAFT)), detail: false });
    this.#folder = resultsDir;
  }

  override onTestBegin(test: TestCase, result: TestResult): void {
    if (!this.#hasTrials) ownFolder(this.#folder, DRAFT);
    this.#hasTrials = true;
    super.onTestBegin(test, result);
  }

  override async onEnd(): Promise<void> {
    await super.onEnd();
    const [folder, draft] = [this.#folder, join(this.#folder, marked(DRAFT))];
    if (this.#hasTrials) {
      withLock(folder, () => {
        clearAbandoned(folder);
        for (const name of readdirSync(folder)) if (ALLURE_FILE.test(name)) rmSync(join(folder, name));
        for (const name of readdirSync(draft)) renameSync(join(draft, name), join(folder, name));
      });
    }
    rmSync(draft, { recursive: true, force: true });
  }
}
