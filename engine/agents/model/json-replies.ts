import type { ToolDefinition } from '../../browser/actions/registry.ts';
import { chat } from './chat.ts';
import { type Call, type Entry, type Protocol, plainReply, readArguments } from './protocol.ts';

const FORM = '{"thought": "…", "action": "click", "args": {"target": "e12"}}';
const MAX_SCANNED_CHARACTERS = 200_000;

/** For models without tools: the actions are listed in the prompt, and each reply is one JSON object. */
export const jsonReplies: Protocol = {
  instructions: (tools) =>
    `Reply with one JSON object and nothing else: ${FORM}\nThe actions:\n${tools.map(signatureOf).join('\n')}`,
  reminder: `Your reply held no action. Reply with one JSON object: ${FORM}`,

  async ask(client, entries, options) {
    const { text, unfinished } = await chat.ask(client, alternating(entries), { ...options, tools: [] });
    const call = unfinished ? undefined : findCall(text);
    return { ...plainReply(text, unfinished), calls: call ? [call] : [] };
  },
};

function signatureOf({ name, description, parameters }: ToolDefinition): string {
  const { properties = {}, required = [] } = parameters as {
    properties?: Record<string, { enum?: string[] }>;
    required?: string[];
  };
  const names = Object.entries(properties).map(([key, { enum: choices }]) => {
    return `${key}${required.includes(key) ? '' : '?'}${choices ? `: ${choices.join('|')}` : ''}`;
  });
  return `${name}(${names.join(', ')}): ${description}`;
}

/** Results become user text, and neighbours are joined: many chat templates refuse two user turns in a row. */
function alternating(entries: Entry[]): Entry[] {
  const joined: Entry[] = [];
  for (const entry of entries) {
    const next: Entry = entry.role === 'tool' ? { role: 'user', text: `Result: ${entry.text}` } : entry;
    const last = joined.at(-1);
    if (next.role === 'user' && last?.role === 'user') {
      joined[joined.length - 1] = {
        role: 'user',
        text: `${last.text}\n\n${next.text}`,
        // A turn holds one picture, and that of a file, which comes first, was asked for.
        image: last.image ?? next.image,
      };
    } else joined.push(next);
  }
  return joined;
}

/** The first JSON object with an action in a reply, whatever prose or code fence is around it. */
export function findCall(text: string): Call | undefined {
  for (const candidate of objectsIn(text.slice(0, MAX_SCANNED_CHARACTERS))) {
    const value = readArguments(candidate);
    if (typeof value === 'string') continue;
    const { action, thought: _, args, ...inline } = value as Record<string, unknown>;
    if (typeof action === 'string')
      return { id: '', name: action, args: readArguments(args ?? inline.arguments ?? inline) };
    if (typeof inline.name === 'string')
      return { id: '', name: inline.name, args: readArguments(args ?? inline.arguments) };
  }
  return undefined;
}

export function* objectsIn(text: string): Generator<string> {
  let depth = 0;
  let start = 0;
  let inString = false;
  for (let index = 0; index < text.length; index++) {
    const character = text[index];
    if (inString) {
      if (character === '\\') index++;
      else if (character === '"') inString = false;
    } else if (character === '"') inString = depth > 0;
    else if (character === '{' && depth++ === 0) start = index;
    else if (character === '}' && depth > 0 && --depth === 0) yield text.slice(start, index + 1);
  }
}
