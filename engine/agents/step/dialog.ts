import type { Dialog } from '@playwright/test';
import { ActionError } from '../../browser/actions/action-error.ts';
import { DIALOG_BIDS } from './bids.ts';
import { type StandIn, standIn } from './stand-in.ts';
import type { Move } from './vocabulary.ts';

/*
 * Action strings have no word for the browser's own dialogs, and an open one blocks all reading of its page. So it is
 * shown as a small page of its own, which any agent can work by bid.
 */

const [OK, CANCEL, REPLY] = DIALOG_BIDS;

export function dialogPage(dialog: Dialog): StandIn {
  return standIn(`Browser ${dialog.type()}`, [
    { tag: 'p', role: 'StaticText', text: dialog.message() },
    ...(dialog.type() === 'prompt' ? [{ tag: 'textarea', role: 'textbox', text: 'Reply', bid: REPLY }] : []),
    { tag: 'button', role: 'button', text: 'OK', bid: OK },
    ...(dialog.type() === 'alert' ? [] : [{ tag: 'button', role: 'button', text: 'Cancel', bid: CANCEL }]),
  ]);
}

/** What a move means while a dialog is open. */
export function answerDialog(move: Move, dialog: Dialog): Move {
  const { action, args } = move;
  if (action === 'finish') return move;
  const chosen = action === 'click' ? args.target : action === 'press' ? args.key : undefined;
  if (chosen === OK || chosen === 'Enter') return { action: 'dialog', args: { accept: true } };
  if (chosen === CANCEL || chosen === 'Escape') return { action: 'dialog', args: { accept: false } };
  const isPrompt = dialog.type() === 'prompt';
  if (isPrompt && action === 'fill' && args.target === REPLY)
    return { action: 'dialog', args: { accept: true, text: args.text } };
  throw new ActionError(
    `The browser asks ${JSON.stringify(dialog.message())}. Answer with ${isPrompt ? `fill("${REPLY}", text), ` : ''}click("${OK}") or click("${CANCEL}").`,
  );
}
