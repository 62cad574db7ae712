import type { Session } from '../../browser/actions/session.ts';
import type { Submission, Task } from '../agent.ts';
import { readClaim, refusal } from '../closing-words.ts';
import { ModelClient } from '../model/client.ts';
import type { Connection } from '../model/connection.ts';
import { taskPrompt } from '../model/prompt.ts';
import { CUT_OFF_REMINDER } from '../model/protocol.ts';
import { anthropic } from './anthropic.ts';
import { Camera, Gestures } from './gestures.ts';
import { openai } from './openai.ts';

const EMPTY_REMINDER = 'Your reply was empty. Act, or end the task with your answer.';

/** Runs a provider's own computer tool: screenshots in, coordinates out. A whole reply with no call is the last. */
export async function runComputerUse(task: Task, session: Session, connection: Connection): Promise<Submission> {
  session.showFilesInTabs({ offersChooser: true });
  const camera = new Camera(session);
  const client = new ModelClient(connection, session);
  const desk = {
    session,
    gestures: new Gestures(session),
    camera,
    viewport: session.tabs.viewport,
    client,
    connection,
  };
  const opening = taskPrompt(task);
  const begin = connection.options.api === 'anthropic-computer' ? anthropic : openai;
  const dialect = begin(desk, opening, (await camera.look()).image);
  session.messages.push({ role: 'user', content: opening });

  for (;;) {
    const { items, text, unfinished, hasCalls } = await dialect.ask();
    session.messages.push(...items);
    if (unfinished === 'refused') return refusal(session, text);
    if (hasCalls) await dialect.act();
    else if (unfinished || !text.trim()) {
      const reminder = unfinished ? CUT_OFF_REMINDER : EMPTY_REMINDER;
      dialect.tell((await session.reject('no_action', { text }, reminder)).text);
    } else {
      const { claim, answer } = readClaim(text);
      await session.act('finish', { status: claim, answer });
      // The model has had its last word, so it stands even where `finish` asks for another form.
      return { claim, answer };
    }
  }
}
