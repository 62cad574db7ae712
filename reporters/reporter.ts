import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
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
import { newRunId, RunFolder } from '../store/run-folder.ts';
import type { Manifest } from '../store/schema.ts';
import { readSelection } from '../store/selection.ts';
import { readSettings } from '../store/settings.ts';
import { HELD_BACK_ANNOTATION, scenarioOf, trialKey } from '../store/trial-id.ts';
import { filesOf, recordOf } from './attachments.ts';
import { extendRun, planRun, trialIdOf } from './manifest.ts';
import { packSteps } from './pack-steps.ts';
import { TRACE_FILE } from './pages/data.ts';
import { LivePages, withoutHarm } from './pages/live-pages.ts';
import { writeTrialData } from './pages/write-pages.ts';
import { writeReports } from './pages/write-reports.ts';
import { plural } from './text/figures.ts';
import { liveLine, terminalLeaderboard } from './text/leaderboard-text.ts';
import { survivePipeClosing } from './text/stdout.ts';
import { trimSteps } from './trim-steps.ts';

interface Recording {
  config: FullConfig;
  folder: RunFolder;
  manifest: Manifest;
  startedAt: number;
  done: number;
  total: number;
}

/** Writes the run folder as trials end, and the leaderboard when the run does. */
export default class SkidpadReporter implements Reporter {
  #plan: { config: FullConfig; tests: TestCase[] } | undefined;
  #recording: Recording | undefined;
  #pages: LivePages | undefined;
  /** Why the run folder could not be written. */
  #storeFault: string | undefined;
  #hasEnded = false;
  #lastResult: TestResult | undefined;
  readonly #skipped = new Map<string, string>();
  /** For each trial that was held back, why. */
  readonly #heldBack: string[] = [];

  constructor() {
    survivePipeClosing();
  }

  printsToStdio(): boolean {
    return true;
  }

  async preprocess({ config, suite, testRun }: { config: FullConfig; suite: Suite; testRun: TestRun }): Promise<void> {
    const selection = readSelection();
    if (selection)
      for (const test of suite.allTests()) if (!selection.has(trialKey(trialIdOf(test, config)))) testRun.exclude(test);
    for (const [scenario, tests] of groupBy(suite.allTests(), (test) =>
      scenarioOf(test.location.file, test.annotations),
    )) {
      const titles = [...new Set(tests.map(({ title, location }) => `"${title}" (line ${location.line})`))];
      if (titles.length > 1)
        throw new UserError(`${titles.join(' and ')} are both ${scenario}. Give each scenario a file of its own.`);
    }
  }

  onBegin(config: FullConfig, suite: Suite): void {
    const tests = suite.allTests();
    this.#plan = { config, tests };
    if (!config.argv?.includes('--list')) return;
    for (const test of tests)
      console.log(
        `[${test.parent.project()?.name}] ${scenarioOf(test.location.file, test.annotations)}: ${test.title}`,
      );
    console.log(`Total: ${plural(tests.length, 'trial')}`);
  }

  onTestBegin(): void {
    // Not sooner, so that listing tests, or a run that cannot start, leaves no folder behind.
    const plan = this.#plan;
    this.#plan = undefined;
    if (!plan) return;
    this.#store(() => {
      this.#recording = startRecording(plan.config, plan.tests);
      const { folder, manifest } = this.#recording;
      this.#pages = new LivePages(folder, () => ({ ...folder.read(), manifest: this.#withSkips(manifest) }));
    });
  }

  onTestEnd(test: TestCase, result: TestResult): void {
    const recording = this.#recording;
    if (!recording) return;
    this.#pages?.refreshSoon();
    trimSteps(result);
    // One behind, as the other reporters are yet to see this result.
    if (this.#lastResult) packSteps(this.#lastResult);
    this.#lastResult = result;
    const id = trialIdOf(test, recording.config);
    if (result.status === 'skipped' || result.status === 'interrupted') {
      // A test that the run never got to is "skipped" too, without asking for it: that trial is missing.
      const skip = result.annotations.find(({ type }) => type === 'skip' || type === 'fixme');
      if (result.annotations.some(({ type }) => type === HELD_BACK_ANNOTATION))
        this.#heldBack.push(skip?.description ?? '');
      else if (skip) this.#skipped.set(trialKey(id), skip.description ?? 'Skipped by its spec.');
      recording.total--;
      return;
    }
    const record = recordOf(id, test, result);
    const files = filesOf(result);
    if (!this.#store(() => recording.folder.addTrial(record, files))) return;
    withoutHarm(() => {
      // Playwright's own copy lies in its output folder, which the next run wipes.
      const trace = result.attachments.find(({ name }) => name === 'trace')?.path;
      if (trace) copyFileSync(trace, join(recording.folder.trialFolder(record.row), TRACE_FILE));
      writeTrialData(recording.folder, recording.manifest, record);
    });
    console.log(
      liveLine(record.row, {
        done: ++recording.done,
        total: recording.total,
        elapsedMs: Date.now() - recording.startedAt,
      }),
    );
  }

  onStdOut(chunk: string | Buffer): void {
    process.stdout.write(chunk);
  }

  onStdErr(chunk: string | Buffer): void {
    process.stderr.write(chunk);
  }

  onError({ message, stack, value }: TestError): void {
    console.error(logText(stack ?? message ?? value ?? ''));
  }

  async onEnd({ status }: FullResult): Promise<{ status: FullResult['status'] }> {
    this.#pages?.stop();
    this.#hasEnded = true;
    const recording = this.#recording;
    if (recording) this.#store(() => this.#close(recording, status));
    if (this.#storeFault) {
      const mend = recording ? ` Its finished trials are kept; make room, and run "${resumeCommand(recording)}".` : '';
      console.error(`\nThe run was stopped, as its folder cannot be written (${this.#storeFault}).${mend}`);
    }
    return { status: this.#storeFault || (status === 'passed' && this.#heldBack.length > 0) ? 'failed' : status };
  }

  #close(recording: Recording, status: FullResult['status']): void {
    const { folder, manifest } = recording;
    folder.writeManifest(this.#withSkips(manifest));
    console.log(`\n${terminalLeaderboard(writeReports(folder))}\n\nRun folder:  ${folder.path}`);
    console.log(`Leaderboard: ${join(folder.path, 'report', 'index.html')}`);
    for (const [why, trials] of groupBy(this.#heldBack, String))
      console.log(
        `\n${why} ${plural(trials.length, 'trial')} did not start; "${resumeCommand(recording)}" runs the rest.`,
      );
    if (status === 'interrupted' && !this.#storeFault) console.log(`\n"${resumeCommand(recording)}" runs the rest.`);
  }

  /** A trial that cannot be stored is paid for in vain, so the first failure stops the run as Ctrl-C would. */
  #store(write: () => void): boolean {
    try {
      write();
      return true;
    } catch (error) {
      if (!this.#storeFault && !this.#hasEnded) process.emit('SIGINT');
      this.#storeFault ??= messageOf(error);
      return false;
    }
  }

  #withSkips(manifest: Manifest): Manifest {
    const trials = manifest.trials.map((trial) => ({
      ...trial,
      skipped: this.#skipped.get(trialKey(trial)) ?? trial.skipped,
    }));
    return { ...manifest, trials };
  }
}

function resumeCommand({ manifest }: Recording): string {
  return `npx skidpad resume ${manifest.runId}`;
}

function startRecording(config: FullConfig, tests: TestCase[]): Recording {
  const { out, runId = newRunId() } = readSettings();
  const folder = new RunFolder(join(out, runId));
  const plan = planRun(runId, config, tests);
  const manifest = folder.exists() ? extendRun(folder.read().manifest, plan) : plan;
  folder.writeManifest(manifest);
  console.log(
    `Run ${runId}: up to ${plural(tests.length, 'trial')} by ${plan.projects.map(({ name }) => name).join(', ')}`,
  );
  console.log(`Watch it in ${join(folder.path, 'report', 'index.html')}\n`);
  return { config, folder, manifest, startedAt: Date.now(), done: 0, total: tests.length };
}
