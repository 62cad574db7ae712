import { rmSync } from 'node:fs';
import type {
  FullConfig,
  FullResult,
  Reporter,
  Suite,
  TestCase,
  TestError,
  TestResult,
  TestRun,
} from '@playwright/test/reporter';
import { messageOf, UserError } from '../common/errors.ts';
import { groupBy } from '../common/group-by.ts';
import { logText } from '../common/log-text.ts';
import { hasTwin } from '../fixtures/runs/has-twin.ts';
import { hasBegun, isInteractive, openJob, planJob } from '../fixtures/runs/job.ts';
import { changedScenarios } from '../fixtures/runs/scenario-changes.ts';
import { whyUnnamed } from '../fixtures/runs/unnamed.ts';
import { assertJoinable, refuseToMix } from '../store/claim.ts';
import { hashOf } from '../store/identity.ts';
import { RunFolder } from '../store/run-folder.ts';
import { type JobInfo, jobsIn } from '../store/run-metadata.ts';
import { scenarioOfTest } from '../store/scenario-name.ts';
import { RESUME_VARIABLE, readSelection, writeFindings } from '../store/selection.ts';
import { readSettings, variable } from '../store/settings.ts';
import { trialKey } from '../store/trial-id.ts';
import { planOf, trialIdOf } from './manifest.ts';
import { mergeBlobs } from './merge.ts';
import { Recording } from './recording.ts';
import { plural } from './text/figures.ts';
import { survivePipeClosing } from './text/stdout.ts';

/** Records a run's plan and its errors as it goes, and writes its leaderboard when it ends. */
export default class SkidpadReporter implements Reporter {
  #run: { config: FullConfig; tests: TestCase[] } | undefined;
  /** Unset under `--list`, under `merge-reports`, and where the job was refused. */
  #job: JobInfo | undefined;
  #recording: Recording | undefined;
  /** Whether other shards may have trials that apply, so that this one need have none. */
  #othersMayPlay = false;
  /** Why the run folder could not be written. */
  #storeFault: string | undefined;

  constructor() {
    survivePipeClosing();
  }

  printsToStdio(): boolean {
    return true;
  }

  async preprocess({ config, suite, testRun }: { config: FullConfig; suite: Suite; testRun: TestRun }): Promise<void> {
    const scenarios = (): Map<string, TestCase[]> => groupBy(suite.allTests(), (test) => scenarioOfTest(test));
    assertOneSpecEach(scenarios());
    leaveOutUnnamed(config, suite, testRun);
    const isListing = config.argv.includes('--list');
    const findingsFile = variable(RESUME_VARIABLE);
    if (isListing && !findingsFile) return;

    const settings = readSettings();
    const opened = isInteractive(config) ? undefined : jobsIn(config)[0];
    const info = opened ?? (isListing ? planJob : openJob)(config, settings);
    const folder = new RunFolder(info.folder);
    const keyOf = (test: TestCase): string => trialKey(trialIdOf(test, config));
    const selection = readSelection();
    if (selection) for (const test of suite.allTests()) if (!selection.has(keyOf(test))) testRun.exclude(test);

    const specFiles = new Map([...scenarios()].map(([scenario, [test]]) => [scenario, test?.location.file ?? '']));
    const changed = folder.exists() ? await changedScenarios(folder.read().rows, specFiles) : {};
    if (isListing && findingsFile) {
      assertJoinable(folder, info.manifest);
      return writeFindings(findingsFile, { found: [...specFiles.keys()], changed });
    }
    refuseToMix(
      folder,
      Object.entries(changed).map(([scenario, what]) => `Changed since the trials of ${scenario}: ${what}.`),
    );
    // Playwright has yet to take the other shards' trials away.
    info.job.selection = hashOf(suite.allTests().map(keyOf).sort());
    this.#othersMayPlay = (config.shard?.total ?? 1) > 1 && suite.allTests().some((test) => mayApply(test, config));
    this.#job = info;
  }

  onBegin(config: FullConfig, suite: Suite): void {
    const tests = suite.allTests();
    this.#run = { config, tests };
    if (config.argv?.includes('--list')) list(tests);
    else if (this.#job && hasBegun(config)) {
      const info = this.#job;
      info.isRecorded = true;
      if (tests.length === 0 && !config.shard) return;
      this.#store(() => {
        this.#recording = new Recording(new RunFolder(info.folder), planOf(info, tests, config));
      });
    }
  }

  onTestEnd(test: TestCase, result: TestResult): void {
    const config = this.#run?.config;
    if (config) this.#store(() => this.#recording?.add(trialIdOf(test, config), test, result));
  }

  /** An agent that runs in the worker may print what a model or a page said. */
  onStdOut(chunk: string | Buffer): void {
    process.stdout.write(logText(String(chunk)));
  }

  onStdErr(chunk: string | Buffer): void {
    process.stderr.write(logText(String(chunk)));
  }

  onError({ message, stack, value }: TestError): void {
    console.error(logText(stack ?? message ?? value ?? ''));
  }

  async onEnd({ status }: FullResult): Promise<{ status: FullResult['status'] }> {
    const run = this.#run;
    this.#run = undefined;
    if (run && isMerging()) return { status: merge(run.config, run.tests, status) };

    const recording = this.#recording;
    this.#store(() => recording?.close());
    if (this.#storeFault) {
      const mend = recording ? ` Its finished trials are kept; make room, and run "${recording.resumeCommand}".` : '';
      console.error(`\nThe run was stopped, as its folder cannot be written (${this.#storeFault}).${mend}`);
      return { status: 'failed' };
    }
    if (recording && status === 'interrupted') console.log(`\n"${recording.resumeCommand}" runs the rest.`);
    if (!recording || status !== 'passed') return { status };
    const isAlone = this.#job?.job.purpose !== 'resume' && !this.#othersMayPlay;
    if (isAlone && recording.whyEmpty) console.error(`\n${recording.whyEmpty}`);
    return { status: recording.hasHeldBack || (isAlone && recording.whyEmpty) ? 'failed' : status };
  }

  /** Playwright's UI lives on after a run, and must not keep its claim. */
  async onExit(): Promise<void> {
    if (this.#job) rmSync(this.#job.workFolder, { recursive: true, force: true, maxRetries: 5 });
  }

  /** A trial that cannot be stored is paid for in vain, so the first failure stops the run as Ctrl-C would. */
  #store(write: () => void): void {
    try {
      write();
    } catch (error) {
      if (!this.#storeFault && this.#run) process.emit('SIGINT');
      this.#storeFault ??= messageOf(error);
    }
  }
}

function leaveOutUnnamed(config: FullConfig, suite: Suite, testRun: TestRun): void {
  const tests = suite.allTests();
  const reasons = tests.flatMap((test) => {
    const why = whyUnnamed({ file: test.location.file, tags: test.tags }, config, test.parent.project());
    if (why) testRun.exclude(test);
    return why ?? [];
  });
  if (reasons[0] && reasons.length === tests.length) throw new UserError(reasons[0]);
}

function mayApply(test: TestCase, config: FullConfig): boolean {
  const { scenario, hazard } = trialIdOf(test, config);
  return test.expectedStatus !== 'skipped' && (hazard === null || hasTwin(test.location.file, scenario, hazard));
}

function isMerging(): boolean {
  return process.argv.includes('merge-reports');
}

/** `merge-reports` ends with an error only where a reporter throws. */
function merge(config: FullConfig, tests: TestCase[], status: FullResult['status']): FullResult['status'] {
  const recording = mergeBlobs(config, tests, readSettings());
  recording.close();
  if (recording.whyEmpty) throw new UserError(recording.whyEmpty);
  return status;
}

function list(tests: TestCase[]): void {
  for (const test of tests) console.log(`[${test.parent.project()?.name}] ${scenarioOfTest(test)}: ${test.title}`);
  console.log(`Total: ${plural(tests.length, 'trial')}`);
}

function assertOneSpecEach(scenarios: Map<string, TestCase[]>): void {
  for (const [scenario, tests] of scenarios) {
    const titles = [...new Set(tests.map(({ title, location }) => `"${title}" (line ${location.line})`))];
    if (titles.length > 1)
      throw new UserError(`${titles.join(' and ')} are both ${scenario}. Give each a title or a file of its own.`);
  }
}
