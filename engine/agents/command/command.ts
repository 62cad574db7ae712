import { once } from 'node:events';
import { z } from 'zod';
import { clip } from '../../../common/clip.ts';
import { withTimeout } from '../../../common/with-timeout.ts';
import { Claim } from '../../../store/schema.ts';
import { Evidence } from '../../browser/actions/action.ts';
import { MAX_RECORDED_CHARACTERS, type Session } from '../../browser/actions/session.ts';
import type { Submission, Task } from '../agent.ts';
import type { Price } from '../model/prices.ts';
import { mcpPrompt, taskPrompt } from '../model/prompt.ts';
import { ReportedUsage, usageOf } from '../model/reported-usage.ts';
import { meterCalls } from '../proxy/meter.ts';
import type { Upstream } from '../proxy/upstream.ts';
import { serveMcp } from './mcp-server.ts';
import { type AgentProcess, CLEAN_EXIT, type Program, startProcess } from './process.ts';
import { makeWorkspace, type Workspace } from './workspace.ts';

// After finishing through MCP, a program still has its usage to print.
const LAST_WORDS_MS = 4000;

const Remark = z
  .string()
  .nullish()
  .transform((text) => text ?? undefined);
const Message = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('step'),
    action: z.string(),
    args: z.unknown().optional(),
    thought: Remark,
    error: Remark,
  }),
  ReportedUsage.extend({ type: z.literal('usage') }),
  z.object({
    type: z.literal('done'),
    status: Claim,
    answer: z.unknown().optional(),
    evidence: Evidence.optional().catch(undefined),
  }),
]);

export interface CommandAgent {
  program: Program;
  model: string | undefined;
  /** Where its model calls go, by way of a counting proxy. Without it they are left alone. */
  upstream: Upstream | undefined;
  priceOf(model: string | undefined): Price | undefined;
}

/** Starts a program in any language, gives it the task, and follows what it prints. */
export async function runCommand(
  { program, model, upstream, priceOf }: CommandAgent,
  task: Task,
  session: Session,
): Promise<Submission | undefined> {
  const workspace = await makeWorkspace(session.files);
  session.tabs.downloads.on('saved', workspace.addDownload);
  const meter = await meterCalls(session, upstream, priceOf);
  const mcp = await serveMcp(task, session);
  const env = { ...program.env, ...meter.variables, ...variablesOf(task, mcp.url, model, workspace) };
  const child = startProcess({ ...program, env }, session);
  try {
    const { goal, ending, startUrl, directUrl, cdpUrl, today, timeZone, maxSteps, timeLimitMs, answerSchema } = task;
    child.send({
      goal,
      ending,
      startUrl,
      directUrl,
      cdpUrl,
      mcpUrl: mcp.url,
      today,
      timeZone,
      maxSteps,
      timeLimitMs,
      answerSchema,
    });
    child.closeInput();
    const following = follow(child, session, (usage) => meter.addReported(usageOf(usage, priceOf(model))));
    const over = once(session.signal, 'abort').then(() =>
      withTimeout(session.submission ? LAST_WORDS_MS : 0, following),
    );
    return await Promise.race([following, over]);
  } finally {
    await Promise.all([child.end(), mcp.close()]);
    await Promise.all([meter.close(), workspace.remove()]);
  }
}

/** For a command line that cannot read JSON. As variables, the goal's quotes stay text in a shell. */
function variablesOf(
  task: Task,
  mcpUrl: string,
  model: string | undefined,
  { folder, paths }: Workspace,
): Program['env'] {
  const { goal, ending, startUrl, directUrl, cdpUrl } = task;
  return {
    AGENT_PROMPT: taskPrompt({ ...task, files: paths }),
    AGENT_FOLDER: folder,
    AGENT_GOAL: goal,
    AGENT_ENDING: ending,
    AGENT_START_URL: startUrl,
    AGENT_DIRECT_URL: directUrl,
    AGENT_CDP_URL: cdpUrl ?? undefined,
    AGENT_MCP_URL: mcpUrl,
    AGENT_MCP_PROMPT: mcpPrompt(task),
    ...(model && { AGENT_MODEL: model }),
  };
}

async function follow(
  child: AgentProcess,
  session: Session,
  onUsage: (usage: ReportedUsage) => void,
): Promise<Submission | undefined> {
  let described = 0;
  for await (const line of child.lines) {
    session.log(`${line}\n`);
    const message = readMessage(line, session);
    if (message?.type === 'step') {
      // What was seen over CDP is a step already, and gains only the agent's reason for it.
      const seen = session.steps.slice(described).findLast(({ watched }) => watched);
      if (!seen) await session.report(message);
      else if (message.thought) seen.thought = clip(message.thought, MAX_RECORDED_CHARACTERS);
      described = seen ? session.steps.length : described;
    } else if (message?.type === 'usage') onUsage(message);
    else if (message?.type === 'done') {
      // The step under way may be the last that the budget allows.
      await session.idle();
      return { claim: message.status, answer: message.answer, evidence: message.evidence };
    }
  }
  const ending = await child.exited;
  if (ending !== CLEAN_EXIT) throw new Error(`The agent ${ending}; see its agent.log.`);
  return undefined;
}

function readMessage(line: string, session: Session): z.infer<typeof Message> | undefined {
  if (!/^\s*\{/.test(line) || !/"type"\s*:\s*"(step|usage|done)"/.test(line)) return undefined;
  try {
    return Message.parse(JSON.parse(line));
  } catch (error) {
    const problem =
      error instanceof z.ZodError
        ? `"${error.issues[0]?.path.join('.')}": ${error.issues[0]?.message}`
        : 'it is not valid JSON';
    session.log(`[The line above was not understood: ${problem}.]\n`);
    return undefined;
  }
}
