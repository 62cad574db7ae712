import { stripVTControlCharacters } from 'node:util';
import { ZodError } from 'zod';
import { clip } from '../../../common/clip.ts';
import { messageOf } from '../../../common/errors.ts';
import { ActionError } from './action-error.ts';

/** Why an action failed, in words that tell the agent its next move. */
export function explainFailure(error: unknown): string {
  if (error instanceof ActionError) return clip(error.message, 2000);
  if (error instanceof ZodError) {
    return `Bad arguments. ${error.issues.map(({ path, message }) => `${path.join('.') || 'arguments'}: ${message}`).join('; ')}.`;
  }
  const message = stripVTControlCharacters(messageOf(error));
  const cover = /- (<[^\n]*?>)[^\n]* intercepts pointer events/.exec(message)?.[1];
  if (cover) return `The target is covered by ${clip(cover, 160)}; close or move that first.`;
  const state = /element is (not (visible|enabled|editable|stable)|outside of the viewport)/.exec(message)?.[1];
  if (state) return `The target is ${state}.`;
  return clip((message.split('\n')[0] ?? '').replace(/^\w+\.\w+: (Error: )?/, ''), 400);
}
