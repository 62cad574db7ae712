import { fileURLToPath } from 'node:url';
import type { Browser, BrowserContext, Page } from '@playwright/test';
import { html } from 'hono/html';
import { UserError } from '../../common/errors.ts';
import { builtOnce } from '../../sites/kit/bundle.ts';
import { BINDING, type Gesture } from './ui/gesture.ts';

const UI = fileURLToPath(new URL('ui', import.meta.url));

export interface Statement {
  goal: string;
  answer: string;
}

/** Listens to what a person does in a context. Gives the list that grows as they do. */
export async function recordGestures(context: BrowserContext): Promise<Gesture[]> {
  const gestures: Gesture[] = [];
  let front: Page | undefined;
  // Without a listener, Playwright would answer each dialog before the person could.
  context.on('dialog', () => undefined);
  // A tab that a page opens comes to the front in a trial too, with no step.
  context.on('page', async (page) => {
    if (await page.opener()) front = page;
  });
  await context.exposeBinding(BINDING, ({ page }, gesture: Gesture) => {
    const isFirstPage = front === undefined;
    const hasMoved = !isFirstPage && page !== front;
    front = page;
    if (gesture.kind === 'navigate' && (isFirstPage || hasMoved))
      return void (hasMoved && gestures.push({ kind: 'tab', url: gesture.url }));
    if (hasMoved) gestures.push({ kind: 'tab', index: context.pages().indexOf(page) });
    addGesture(gestures, gesture);
  });
  await context.addInitScript((await builtOnce('recorder', UI, ['./main'])).js);
  return gestures;
}

/** Keeps the list as a person would tell it: a field is typed in once, and the click that led there goes unsaid. */
function addGesture(gestures: Gesture[], gesture: Gesture): void {
  const isOn = (other: Gesture | undefined): boolean =>
    other?.kind === 'click' && 'place' in gesture && JSON.stringify(other.place) === JSON.stringify(gesture.place);
  const last = gestures.at(-1);
  if (gesture.kind === 'text' && last?.kind === 'text' && last.field === gesture.field) {
    gestures[gestures.length - 1] = { ...gesture, wasEmpty: last.wasEmpty };
    return;
  }
  if (gesture.kind === 'text' || gesture.kind === 'double-click') while (isOn(gestures.at(-1))) gestures.pop();
  const isAgain =
    gesture.kind === 'text' && gestures.some((other) => other.kind === 'text' && other.field === gesture.field);
  gestures.push(isAgain ? { ...gesture, wasEmpty: false } : gesture);
}

/** A window of its own for the goal and the answer, which inside the site would change the page. */
export async function openDesk(browser: Browser, goal: string): Promise<{ desk: Page; finished: Promise<Statement> }> {
  const desk = await browser.newPage({ viewport: { width: 460, height: 430 } });
  let finish: (statement: Statement) => void = () => undefined;
  const finished = new Promise<Statement>((resolve, reject) => {
    finish = resolve;
    desk.once('close', () => reject(new UserError('The window was closed before Finish, so nothing was written.')));
  });
  finished.catch(() => undefined);
  await desk.exposeFunction('finish', (statement: Statement) => finish(statement));
  await desk.setContent(
    String(html`<!doctype html><html lang="en"><title>Skidpad: recording</title>
<style>:root { color-scheme: light dark; font: 15px/1.4 system-ui, sans-serif; padding: 6px 14px } h1 { font-size: 19px } h1::before { content: '● '; color: #d22 }
label { display: grid; gap: 4px; margin: 12px 0 } textarea, input, button { font: inherit; padding: 7px }</style>
<h1>Recording</h1><p>Do the task once in the other window, then come back here.</p>
<form onsubmit="event.preventDefault(); finish({ goal: this.goal.value.trim(), answer: this.answer.value.trim() })">
<label>Goal, as you would give it to an agent <textarea name="goal" rows="4" required>${goal}</textarea></label>
<label>Answer, if the goal asks a question <input name="answer"></label><button>Finish</button></form></html>`),
  );
  return { desk, finished };
}
