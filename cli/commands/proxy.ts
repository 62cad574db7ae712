import { appendFileSync, mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Command } from 'commander';
import { UserError } from '../../common/errors.ts';
import { plainLine } from '../../common/log-text.ts';
import { PROVIDERS } from '../../engine/agents/model/providers.ts';
import type { LoggedCall } from '../../engine/agents/proxy/call.ts';
import { serveModelProxy } from '../../engine/agents/proxy/server.ts';
import { pricing } from '../../fixtures/projects/prices.ts';
import { standingUpstream } from '../../fixtures/projects/programs/environment.ts';
import { dollars } from '../../reporters/text/figures.ts';
import { findRun } from '../../store/run-folder.ts';
import { readSettings } from '../../store/settings.ts';
import { wholeNumber } from '../shared/whole-number.ts';
import { fillUsage } from './fill-usage.ts';

interface ProxyOptions {
  port: number;
  upstream?: string;
  log?: string;
  fill?: string;
}

export function proxyCommand(): Command {
  return new Command('proxy')
    .description('Pass model calls on and log their tokens and cost, until stopped')
    .option('--port <n>', 'the port; 0 takes a free one', wholeNumber(0, 65_535), 8787)
    .option('--upstream <url>', `the base URL that calls go on to (default: ${PROVIDERS.openai.baseUrl})`)
    .option('--log <file>', 'the log (default: proxy.jsonl in the results folder)')
    .option('--fill <run>', "serve nothing: give that run's rows without usage the tokens in the log")
    .action(proxy);
}

async function proxy({
  port,
  upstream: named,
  log = join(readSettings().out, 'proxy.jsonl'),
  fill,
}: ProxyOptions): Promise<void> {
  if (fill) return fillUsage(findRun(fill), log);
  const upstream = standingUpstream(named, port);
  if (
    URL.canParse(upstream.url) &&
    ['localhost', '127.0.0.1'].some((host) => new URL(upstream.url).host === `${host}:${port}`)
  )
    throw new UserError('--upstream is the address of the proxy itself.');
  mkdirSync(dirname(log), { recursive: true });
  const onCall = (call: LoggedCall): void => {
    const { status, model, tokens, costUsd } = call;
    appendFileSync(log, `${JSON.stringify(call)}\n`, { mode: 0o600 });
    const usage = tokens ? `${tokens.input} in, ${tokens.output} out` : 'no usage';
    console.log(plainLine(`${status}  ${model}  ${usage}${costUsd === null ? '' : `  ${dollars(costUsd)}`}`));
  };
  const keyAdvice = `Start the proxy with --upstream and the base URL of the key's provider, such as ${PROVIDERS.openai.baseUrl}.`;
  const { url } = await serveModelProxy({ upstream, keyAdvice, port, priceOf: pricing(), onCall }).catch(
    (error: NodeJS.ErrnoException) => {
      throw error instanceof UserError
        ? error
        : new UserError(`Port ${port} cannot be used (${error.code}). Choose another with --port.`);
    },
  );
  console.log(
    `Give your agent OPENAI_BASE_URL=${url}\nCalls go on to ${upstream.url}, and are logged in ${log}. Press Ctrl-C to stop.`,
  );
}
