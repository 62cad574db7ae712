import { workCommandLine } from './command-line.js';
import { task, workspace } from './protocol.js';

await workCommandLine({
  name: 'agent-browser',
  guide: 'skill-data/core/SKILL.md',
  variables: {
    AGENT_BROWSER_CDP: task.cdpUrl,
    AGENT_BROWSER_SOCKET_DIR: workspace,
    AGENT_BROWSER_SCREENSHOT_DIR: workspace,
    AGENT_BROWSER_DOWNLOAD_PATH: workspace,
  },
  attach: ['get', 'url'],
});
