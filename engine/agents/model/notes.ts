import { z } from 'zod';
import type { ToolDefinition } from '../../browser/actions/registry.ts';

/** A shorter task fits in a conversation, and is spared the tool's tokens. */
export const NOTES_FROM_STEPS = 100;
const MAX_CHARACTERS = 12_000;
/** Writing a note is no step, so a model that does nothing else must be made to use some. */
const MAX_IN_A_ROW = 20;

const Note = z.object({ topic: z.string().min(1), text: z.string() });

export const NOTE_TOOL: ToolDefinition = {
  name: 'note',
  description:
    'Keep facts, your plan and what is done, under a topic. It replaces that topic; empty text erases it. Early turns leave the conversation, but notes stay. It costs no action.',
  parameters: {
    type: 'object',
    properties: { topic: { type: 'string' }, text: { type: 'string' } },
    required: ['topic', 'text'],
  },
};

/** What a model has written down for itself. */
export class Notes {
  readonly #limit: number;
  #topics = new Map<string, string>();
  #inARow = { steps: 0, count: 0 };

  /** They take about a tenth of the context at most. */
  constructor(contextTokens: number) {
    this.#limit = Math.min(MAX_CHARACTERS, Math.floor(contextTokens * 0.3));
  }

  get text(): string {
    return textOf(this.#topics);
  }

  /** `steps` is how many the agent has taken. Gives the reason if the note is refused. */
  write(args: unknown, steps: number): string | undefined {
    this.#inARow = { steps, count: steps === this.#inARow.steps ? this.#inARow.count + 1 : 1 };
    if (this.#inARow.count > MAX_IN_A_ROW) return `You have written ${MAX_IN_A_ROW} notes in a row. Act now.`;
    const note = Note.safeParse(args).data;
    if (!note) return 'A note needs a "topic" and a "text".';
    const topics = new Map(this.#topics);
    if (note.text) topics.set(note.topic, note.text);
    else topics.delete(note.topic);
    if (textOf(topics).length > this.#limit)
      return `Your notes may have ${this.#limit} characters in all. Shorten or erase a topic first.`;
    this.#topics = topics;
    return undefined;
  }
}

function textOf(topics: Map<string, string>): string {
  return [...topics].map(([topic, text]) => `${topic}: ${text}`).join('\n');
}
