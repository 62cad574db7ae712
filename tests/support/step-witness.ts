import { writeFileSync } from 'node:fs';
import FreshAllureReporter from '../../reporters/allure.ts';

const describe = (steps, result) =>
  steps.map((step) => ({
    path: step.titlePath(),
    parent: step.parent?.title,
    at: [step.category, step.startTime.getTime(), step.duration, step.location, step.error, step.annotations],
    attachments: step.attachments.map((one) => result.attachments.indexOf(one)),
    steps: describe(step.steps, result),
  }));

/** Notes each result's steps as its test ends and as the run does, and how many of them Allure still holds. */
export default class StepWitness extends FreshAllureReporter {
  results = [];
  early = [];
  allureSteps = [];

  constructor() {
    super({ resultsDir: `${process.env.WITNESS}-allure` });
  }

  onStepBegin(test, result, step) {
    super.onStepBegin(test, result, step);
    if (this.pwStepUuid.has(step)) this.allureSteps.push(this.pwStepUuid.get(step));
  }

  onTestEnd(test, result) {
    this.results.push(result);
    this.early.push(describe(result.steps, result));
    return super.onTestEnd(test, result);
  }

  async onEnd() {
    await super.onEnd();
    const seen = {
      early: this.early,
      late: this.results.map((result) => describe(result.steps, result)),
      packed: this.results.map((result) => 'get' in Object.getOwnPropertyDescriptor(result, 'steps')),
      allureSteps: this.allureSteps.length,
      stillHeld: this.allureSteps.filter((uuid) => this.allureRuntime.state.getStepResult(uuid)).length,
    };
    writeFileSync(process.env.WITNESS, JSON.stringify(seen));
  }
}
