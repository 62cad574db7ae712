import type { Submission } from '../../agents/agent.ts';
import type { Evidence } from '../../browser/actions/action.ts';
import { finish } from '../../browser/actions/conversation.ts';
import type { Session } from '../../browser/actions/session.ts';

/** The `evidence` argument of a control's `finish`, where the trial asks for one: the current page by default. */
export function evidenceFor(session: Session, evidence?: Evidence): { evidence?: Evidence } {
  return session.actions.includes(finish) ? {} : { evidence: evidence ?? [{ url: session.tabs.page.url() }] };
}

/** The end of a control that has not finished by itself. It insists, should a safeguard refuse the bare claim. */
export async function claimSuccess(session: Session): Promise<Submission | undefined> {
  if (session.signal.aborted) return undefined;
  if (session.keepsObservations) await session.observe(['tree']);
  const evidence = evidenceFor(session);
  await session.act('finish', { status: 'success', ...evidence });
  return { claim: 'success', ...evidence };
}
