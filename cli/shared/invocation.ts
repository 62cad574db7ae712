import { LIMIT_VARIABLES } from '../../store/run-metadata.ts';
import type { Manifest } from '../../store/schema.ts';
import { variable } from '../../store/settings.ts';

/** They change what is kept or who judges, not the trial, so the user may choose them anew. */
const FREE_TO_CHANGE = ['SKIDPAD_JUDGE', 'SKIDPAD_SCREENSHOTS', 'SKIDPAD_OBSERVATIONS'];

/** Sets this process's variables as the run had them, before its config is loaded. */
export function restoreVariables({ invocation }: Manifest): void {
  if (!invocation) return;
  // A limit that the run lacked must stay unset.
  for (const name of LIMIT_VARIABLES) process.env[name] = '';
  for (const [name, value] of Object.entries(invocation.variables)) {
    // Of a command, the run has only a hash.
    if (name !== 'SKIDPAD_AGENT' && !(FREE_TO_CHANGE.includes(name) && variable(name))) process.env[name] = value;
  }
}
