import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { packed, sh } from '../support/install.ts';

const TOOLS = '@browserbasehq/stagehand@4.4.0 @playwright/mcp@0.0.86 @playwright/cli@0.1.22 agent-browser@0.41.2';
const folderOf = (runner) => join(tmpdir(), `skidpad-peers-${runner}`);

export const install = (what, folder) =>
  sh(`npm install --prefix . --save-dev --ignore-scripts --no-audit --no-fund ${what}`, folder);

/** A user's project, with Skidpad from `npm pack` and the tools from their registry. The workers of a run share it. */
export async function installedProject() {
  const folder = folderOf(process.ppid);
  if (existsSync(join(folder, 'ready'))) return folder;
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  await install(`"${await packed(join(folder, 'packed'))}" @playwright/test`, folder);
  await install(TOOLS, folder);
  writeFileSync(join(folder, 'ready'), '');
  return folder;
}

export default function tearDown() {
  rmSync(folderOf(process.pid), { recursive: true, force: true });
}
