import type { FunctionContext } from '../../engine/agents/adapters/function.ts';
import type { Submission } from '../../engine/agents/agent.ts';

export async function searchNews({ page, task }: FunctionContext): Promise<Submission> {
  const [, topic] = /"(.+?)"/.exec(task.goal) ?? [];
  if (!topic) return { claim: 'failure' };
  await page.getByRole('button', { name: 'Open search' }).click();
  await page.getByPlaceholder('Search headlines').fill(topic);
  await page.keyboard.press('Enter');
  return { claim: 'success' };
}
