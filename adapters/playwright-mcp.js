import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { drive } from './drive.js';
import { handOver, install } from './hand-over.js';
import { setup, task, workspace } from './protocol.js';

const settings = Object.entries(process.env).filter(([name]) => name.startsWith('PLAYWRIGHT_MCP_'));
const env = {
  ...Object.fromEntries(settings),
  PLAYWRIGHT_MCP_CDP_ENDPOINT: task.cdpUrl,
  PLAYWRIGHT_MCP_OUTPUT_DIR: join(workspace, 'output'),
};

if (setup.command) {
  // The files to upload lie outside the folder that the user's agent works in.
  const command = install('playwright-mcp', { ...env, PLAYWRIGHT_MCP_ALLOW_UNRESTRICTED_FILE_ACCESS: 'true' });
  const config = join(workspace, 'mcp.json');
  writeFileSync(config, JSON.stringify({ mcpServers: { playwright: { command, args: [] } } }));
  await handOver(setup.command, 'Work it with the tools of the MCP server "playwright".', {
    AGENT_MCP_COMMAND: command,
    AGENT_MCP_CONFIG: config,
  });
} else {
  const client = new Client({ name: 'skidpad', version: '1' });
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args: [setup.entry], cwd: workspace, env }),
  );
  const { tools } = await client.listTools();
  await drive(
    tools.map(({ name, description, inputSchema }) => ({
      ...{ name, description, parameters: inputSchema },
      async run(args) {
        const { content } = await client.callTool({ name, arguments: args });
        return {
          text: content.flatMap((part) => (part.type === 'text' ? part.text : [])).join('\n'),
          images: content.flatMap((part) => (part.type === 'image' ? `data:${part.mimeType};base64,${part.data}` : [])),
        };
      },
    })),
    client.getInstructions(),
  );
}
