import type { Hono } from 'hono';
import { refuse, validate } from '../../kit/index.ts';
import { type Guild, type Invitation, InvitationReply, type Invitations, NewInvitation } from '../model.ts';
import { memberCard, memberWith, relationTo } from '../views.ts';

const CANNOT_INVITE = {
  self: 'You cannot invite yourself.',
  connected: 'You are already connected.',
  invited: 'Your invitation is still pending.',
  inviting: 'This member has already invited you. Accept their invitation to connect.',
};

export function invitationRoutes(app: Hono, { state, record, newId, today }: Guild): void {
  const view = ({ memberId, note, day }: Invitation) => ({
    member: memberCard(state, memberWith(state, memberId)),
    note,
    day,
  });

  app.get('/api/invitations', (c) => {
    record('invitations_listed', {});
    return c.json({
      received: state.invitations.filter(({ status }) => status === 'pending').map(view),
      ignored: state.invitations.filter(({ status }) => status === 'ignored').map(view),
      sent: state.sentInvitations.map(view),
    } satisfies Invitations);
  });

  app.post('/api/people/:id/invitation', validate('json', NewInvitation), (c) => {
    const member = memberWith(state, c.req.param('id'));
    const relation = relationTo(state, member);
    if (relation !== 'none') refuse(CANNOT_INVITE[relation], 409);
    const { note } = c.req.valid('json');
    state.sentInvitations.unshift({ id: newId('sent'), memberId: member.id, note, day: today });
    record('invitation_sent', { memberId: member.id, note });
    return c.json({});
  });

  app.delete('/api/people/:id/invitation', (c) => {
    const member = memberWith(state, c.req.param('id'));
    if (relationTo(state, member) !== 'invited') refuse('This invitation is no longer pending.', 409);
    state.sentInvitations = state.sentInvitations.filter(({ memberId }) => memberId !== member.id);
    record('invitation_withdrawn', { memberId: member.id });
    return c.json({});
  });

  // An ignored invitation can still be accepted.
  app.put('/api/people/:id/reply', validate('json', InvitationReply), (c) => {
    const member = memberWith(state, c.req.param('id'));
    const invitation =
      state.invitations.find(({ memberId, status }) => memberId === member.id && status !== 'accepted') ??
      refuse('This invitation is no longer open.', 409);
    invitation.status = c.req.valid('json').status;
    if (invitation.status === 'accepted') {
      member.connectedOn = today;
      state.sentInvitations = state.sentInvitations.filter(({ memberId }) => memberId !== member.id);
    }
    record('invitation_answered', { memberId: member.id, status: invitation.status });
    return c.json({});
  });
}
