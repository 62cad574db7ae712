import { once } from 'node:events';
import { html } from 'hono/html';
import { Claim } from '../../../store/schema.ts';
import type { Session } from '../../browser/actions/session.ts';
import type { Submission, Task } from '../agent.ts';

/** The goal has a window of its own: inside the site it would change the page, and add to its events. */
export async function askPerson(task: Task, session: Session): Promise<Submission | undefined> {
  const browser = session.tabs.context.browser();
  if (!browser) throw new Error('The browser has no room for a second window.');
  const desk = await browser.newPage({ viewport: { width: 460, height: 500 } });
  try {
    await desk.exposeFunction('submitTrial', (claim: unknown, answer: string) =>
      session.submit(Claim.parse(claim), answer.trim() || null),
    );
    desk.once('close', () => session.stop());
    const over = once(session.signal, 'abort');
    await desk.setContent(deskPage(task));
    await over;
    return undefined;
  } finally {
    await desk.close();
  }
}

function deskPage({ goal, ending, today, timeLimitMs, answerSchema }: Task): string {
  return String(html`<!doctype html>
<title>Your goal</title>
<style>
  body { margin: 0; padding: 20px; background: #f6f5f1; color: #1b1d22; font: 15px/1.5 system-ui, sans-serif; }
  h1 { margin: 0; color: #c2470a; font-size: 14px; } p { margin: 6px 0 12px; white-space: pre-wrap; } small { color: #62666f; }
  textarea { box-sizing: border-box; width: 100%; margin: 4px 0 12px; padding: 8px; font: inherit; }
  button { padding: 8px 14px; border: 1px solid #b9b6ab; border-radius: 6px; background: #fff; font: inherit; cursor: pointer; }
  button[value=success] { border-color: #c2470a; background: #c2470a; color: #fff; }
</style>
<h1>Your goal</h1>
<p>${goal}</p>
<p><small>Today is ${today}. You have ${Math.round(timeLimitMs / 60_000)} min. Work in the other window. ${ending}</small></p>
<form onsubmit="submitTrial(event.submitter.value, this.answer.value); return false">
  <label>Answer, or why it cannot be done <textarea name="answer" rows="2" maxlength="100000"></textarea></label>
  ${answerSchema && html`<p><small>As JSON: ${JSON.stringify(answerSchema)}</small></p>`}
  <button value="success">Done</button> <button value="infeasible">It cannot be done</button> <button value="failure">Give up</button>
</form>`);
}
