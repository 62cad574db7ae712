import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { workCommandLine } from './command-line.js';
import { setup, task, workspace } from './protocol.js';

await workCommandLine({
  name: 'playwright-cli',
  guide: 'skills/playwright-cli/SKILL.md',
  variables: {
    PLAYWRIGHT_CLI_SESSION: randomBytes(4).toString('hex'),
    // So that `open` attaches too, and does not start a browser.
    PLAYWRIGHT_MCP_CDP_ENDPOINT: task.cdpUrl,
    PLAYWRIGHT_MCP_OUTPUT_DIR: join(workspace, 'output'),
    // Where it keeps its list of sessions.
    XDG_CACHE_HOME: join(workspace, 'cache'),
    NO_UPDATE_NOTIFIER: '1',
    // The files to upload lie outside the folder that the user's agent works in.
    ...(setup.command && { PLAYWRIGHT_MCP_ALLOW_UNRESTRICTED_FILE_ACCESS: 'true' }),
  },
  attach: ['attach', `--cdp=${task.cdpUrl}`],
});
