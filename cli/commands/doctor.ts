import { Command } from 'commander';
import { messageOf, UserError } from '../../common/errors.ts';
import { plainLine } from '../../common/log-text.ts';
import type { Agent, Finding, TestPicture } from '../../engine/agents/agent.ts';
import { addUsage, type Usage } from '../../engine/browser/actions/usage.ts';
import type { SkidpadProject } from '../../fixtures/projects/agent-project.ts';
import { hasOwnVariable, MissingKey } from '../../fixtures/projects/models.ts';
import { dollars, plural } from '../../reporters/text/figures.ts';
import { projectInfoOf } from '../../store/run-metadata.ts';
import { examineBrowser, examineSandbox } from '../doctor/machine.ts';
import { loadConfig } from '../shared/config.ts';

interface Candidate {
  name: string;
  project: SkidpadProject;
  /** A scripted control has none. */
  agent: Agent | undefined;
}

export function doctorCommand(): Command {
  return new Command('doctor')
    .description("Check the browser, the sandbox, and each project's key, endpoint, model, tool calls and images")
    .option('--project <names...>', 'the projects to check (default: those that are set up)')
    .option('--config <file>', 'the config (default: the one in this folder)')
    .action(doctor);
}

async function doctor({ project: names, config: file }: { project?: string[]; config?: string }): Promise<void> {
  const config = await loadConfig(file);
  const candidates = candidatesAmong((config.projects ?? []) as SkidpadProject[], names);
  let failures = 0;
  let usage: Usage | undefined;
  const tell = (about: string, { subject, outcome, detail }: Finding): void => {
    if (outcome === 'failed') failures++;
    console.log(plainLine(`${outcome.padEnd(8)} ${`${about}${subject}`.padEnd(24)} ${detail}`).trimEnd());
  };

  const { finding, picture } = await examineBrowser({ ...config.use, ...(names && candidates[0]?.project.use) });
  tell('', finding);
  tell('', examineSandbox(candidates.some(({ agent }) => agent?.sandboxed)));
  const spend = (call: Usage): void => {
    usage = addUsage(usage, call);
  };
  for (const candidate of candidates)
    for await (const found of examine(candidate, names !== undefined, picture, spend))
      tell(`${candidate.name}: `, found);

  const cost =
    usage?.costUsd === null
      ? ' The cost of the calls is not known.'
      : usage && ` The calls cost ${dollars(usage.costUsd)}.`;
  console.log(`\n${failures > 0 ? `${plural(failures, 'check')} failed.` : 'No check failed.'}${cost ?? ''}`);
  if (failures > 0) process.exitCode = 1;
}

function candidatesAmong(projects: SkidpadProject[], names: string[] | undefined): Candidate[] {
  // A project stands once for each folder of specs and each hazard.
  const all = new Map(projects.map((project) => [project.name ?? '', project]));
  return (names ?? [...all.keys()]).map((name) => {
    const project = all.get(name);
    if (!project)
      throw new UserError(`There is no project "${name}". The projects are: ${[...all.keys()].join(', ')}.`);
    const { agent } = project.use ?? {};
    return { name, project, agent: typeof agent === 'object' && !Array.isArray(agent) ? agent : undefined };
  });
}

/** A config lists more projects than one user has keys for, so those that nobody has named or set up do not fail. */
async function* examine(
  { name, project, agent }: Candidate,
  isNamed: boolean,
  picture: TestPicture | undefined,
  onUsage: (call: Usage) => void,
): AsyncGenerator<Finding> {
  if (!agent) return;
  const subject = 'settings';
  const isWanted = isNamed || hasOwnVariable(agent.name);
  try {
    agent.preflight?.();
  } catch (error) {
    const isMissing = !agent.examine || error instanceof MissingKey;
    return yield { subject, outcome: isMissing && !isWanted ? 'skipped' : 'failed', detail: messageOf(error) };
  }
  if (!agent.examine) yield { subject, outcome: 'ok', detail: 'Its own model is not called.' };
  else if (isWanted || projectInfoOf(project).baseUrl?.startsWith('https:')) yield* agent.examine(picture, onUsage);
  else yield { subject: 'endpoint', outcome: 'skipped', detail: `Start its server, and give --project=${name}.` };
}
