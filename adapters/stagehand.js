// Stagehand carries out one instruction at a time, so the project's model also plans.
import { pathToFileURL } from 'node:url';
import { converse } from './conversation.js';
import { drive, taking } from './drive.js';
import { setup, task } from './protocol.js';

/**
 * @typedef {{ type: string, text?: string, data?: string, mimeType?: string }} Block
 * @typedef {{ name: string, schema?: Record<string, unknown> }} Format
 * @param {{ systemPrompt?: string, messages: { content: Block | Block[] }[], responseFormat?: Format }} request
 */
async function generate({ systemPrompt = '', messages, responseFormat }) {
  const format = responseFormat?.schema && { name: responseFormat.name, schema: responseFormat.schema };
  const conversation = converse(systemPrompt, { format });
  for (const blocks of messages.map(({ content }) => [content].flat())) {
    conversation.tell({
      text: blocks.flatMap(({ text }) => text ?? []).join('\n'),
      images: blocks.flatMap(({ data, mimeType }) => (data ? `data:${mimeType};base64,${data}` : [])),
    });
  }
  const { text } = await conversation.ask();
  const reply = { role: 'assistant', content: { type: 'text', text } };
  if (!format) return { ...reply, outputFormat: 'text' };
  // An endpoint that ignores the format may put the JSON in a fence.
  const structuredContent = JSON.parse(text.slice(text.indexOf('{'), text.lastIndexOf('}') + 1));
  return { ...reply, outputFormat: 'json_schema', structuredContent };
}

// Left to itself, its extension would call the model from inside the browser, which reaches the trial's sites alone.
const { Stagehand, localBrowser } = await import(pathToFileURL(setup.entry).href);
const browser = await localBrowser.connect({ cdpUrl: task.cdpUrl });
const stagehand = await Stagehand.create({ browser, model: { generate }, logging: { level: 'warn' } });
const page = () => browser.context.activePage();

/** @type {(name: string, description: string) => import('./drive.js').Tool} */
const instructed = (name, description) => ({
  ...{ name, description, parameters: taking('instruction', { type: 'string' }) },
  run: async ({ instruction }) => ({ text: JSON.stringify((await stagehand[name](instruction)).data) }),
});
const NOTHING = { type: 'object', properties: {} };

await drive([
  {
    ...{ name: 'snapshot', description: 'Read the page, as a tree of its elements.', parameters: NOTHING },
    async run() {
      const active = await page();
      return { text: `${await active.url()}\n${(await active.snapshot()).formattedTree}` };
    },
  },
  {
    ...{ name: 'screenshot', description: 'See the page.', parameters: NOTHING },
    async run() {
      const picture = Buffer.from(await (await page()).screenshot()).toString('base64');
      return { text: 'The picture follows.', images: [`data:image/png;base64,${picture}`] };
    },
  },
  instructed('act', 'Do one thing on the page, said in plain words, such as: click the Save button.'),
  instructed('observe', 'Find the elements that match a description.'),
  instructed('extract', 'Get facts from the page.'),
  {
    ...{ name: 'goto', description: 'Open an address.', parameters: taking('url', { type: 'string' }) },
    async run({ url }) {
      await (await page()).goto(url);
      return { text: 'Done.' };
    },
  },
  {
    name: 'upload',
    description: 'Give files to a file input, which is named by a selector from observe.',
    parameters: {
      type: 'object',
      properties: { selector: { type: 'string' }, paths: { type: 'array', items: { type: 'string' } } },
      required: ['selector', 'paths'],
    },
    async run({ selector, paths }) {
      await (await page()).locator(selector).setInputFiles(paths);
      return { text: 'Done.' };
    },
  },
]);
