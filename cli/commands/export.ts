import { closeSync, existsSync, mkdirSync, openSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Command, Option } from 'commander';
import { UserError } from '../../common/errors.ts';
import { groupBy } from '../../common/group-by.ts';
import { asChat, asSteps, whyNotExportable } from '../../engine/formats/trajectories.ts';
import { plural } from '../../reporters/text/figures.ts';
import { unpublishable } from '../../store/publishing.ts';
import { findRun } from '../../store/run-folder.ts';
import { Verdict } from '../../store/schema.ts';
import { trialKey } from '../../store/trial-id.ts';

const KEPT_FROM_TRAINING = '@do-not-publish, for tasks that their authors keep out of training data';

interface ExportOptions {
  format: 'chat' | 'steps';
  verdict: string;
  project?: string;
  includeHeldOut?: boolean;
  out?: string;
  force?: boolean;
}

export function exportCommand(): Command {
  return new Command('export')
    .description("Write a run's trajectories as JSON lines, for fine-tuning")
    .argument('<run>', "the run's id or folder")
    .addOption(
      new Option('--format <shape>', 'messages with tool calls, or observations and actions')
        .choices(['chat', 'steps'])
        .default('chat'),
    )
    .option('--verdict <list>', 'the verdicts to keep, or all', 'pass')
    .option('--project <list>', 'the projects to keep')
    .option('--include-held-out', 'keep the @held-out scenarios too')
    .option(
      '--out <file>',
      "the file to write, or - for the terminal (default: export-<format>.jsonl in the run's folder)",
    )
    .option('--force', 'overwrite the file named by --out')
    .action(exportRun);
}

function exportRun(run: string, { format, includeHeldOut, out, force, ...wanted }: ExportOptions): void {
  const folder = findRun(run);
  const { manifest, rows } = folder.read();
  const verdicts = chosen('--verdict', wanted.verdict, Verdict.options);
  const projects = chosen(
    '--project',
    wanted.project ?? 'all',
    manifest.projects.map(({ name }) => name),
  );
  if (out && out !== '-' && !force && existsSync(out))
    throw new UserError(`${out} exists. Name another file, or add --force.`);
  const file = out ?? join(folder.path, `export-${format}.jsonl`);

  const kept = rows.filter(({ verdict, project }) => verdicts.includes(verdict) && projects.includes(project));
  const barred = unpublishable({ manifest, rows });
  const leftOut: string[] = [];
  let descriptor: number | undefined;
  for (const row of kept.sort((a, b) => (trialKey(a) < trialKey(b) ? -1 : 1))) {
    const isHeldOut = row.tags.includes('held-out') && !includeHeldOut;
    const withheld = barred.has(row.scenario) ? KEPT_FROM_TRAINING : isHeldOut ? '@held-out' : undefined;
    const record = withheld ? undefined : folder.readTrial(row);
    const why = withheld ?? whyNotExportable(record);
    if (why || !record) {
      leftOut.push(why ?? '');
      continue;
    }
    const project = manifest.projects.find(({ name }) => name === row.project);
    const line = `${JSON.stringify(format === 'chat' ? asChat(record) : asSteps({ ...record, row }, project))}\n`;
    if (file === '-') process.stdout.write(line);
    else {
      mkdirSync(dirname(file), { recursive: true });
      descriptor ??= openSync(file, 'w');
      writeFileSync(descriptor, line);
    }
  }
  if (descriptor !== undefined) closeSync(descriptor);

  for (const [why, trials] of groupBy(leftOut, String))
    console.error(`Left out ${plural(trials.length, 'trial')}: ${why}.`);
  if (kept.length === leftOut.length)
    throw new UserError(`Nothing to export: no trial is left with the verdict ${verdicts.join(' or ')}.`);
  console.error(`Wrote ${plural(kept.length - leftOut.length, 'trial')}${file === '-' ? '' : ` to ${file}`}.`);
}

function chosen(flag: string, list: string, known: string[]): string[] {
  const names = list.split(',').map((name) => name.trim());
  if (names.includes('all')) return known;
  const unknown = names.find((name) => !known.includes(name));
  if (unknown !== undefined) throw new UserError(`${flag} has "${unknown}"; use ${known.join(', ')} or all.`);
  return names;
}
