import OpenAI from 'openai';
import type { Decision, Observation } from '../../engine/agents/step/step-agent.ts';

const INSTRUCTIONS = `You work a web browser. An element's bid is in square brackets. Reply with one of:
click("12"), fill("12", "text"), select_option("12", "label"), press("12", "Enter"), hover("12"),
drag_and_drop("12", "34"), scroll(0, 500), go_back(), send_msg_to_user("the answer"), report_infeasible("why").
The last two end the task.`;

/** Shows a model the accessibility tree and its own earlier actions. Reads OPENAI_API_KEY and OPENAI_BASE_URL. */
export class TreeAgent {
  readonly #client = new OpenAI();
  readonly #history: string[] = [];
  readonly #model: string;

  constructor(model: string) {
    this.#model = model;
  }

  async getAction(observation: Observation, signal: AbortSignal): Promise<Decision> {
    const { goal, last_action, last_action_error, axtree_txt } = observation;
    if (last_action) this.#history.push(`${last_action} -> ${last_action_error || 'done'}`);
    const content = `Goal: ${goal}\n\nSo far:\n${this.#history.join('\n')}\n\nPage:\n${axtree_txt}`;
    const { choices, usage } = await this.#client.chat.completions.create(
      {
        model: this.#model,
        messages: [
          { role: 'system', content: INSTRUCTIONS },
          { role: 'user', content },
        ],
      },
      { signal },
    );
    return {
      action: choices[0]?.message.content ?? '',
      usage: usage && { input: usage.prompt_tokens, output: usage.completion_tokens },
    };
  }
}
