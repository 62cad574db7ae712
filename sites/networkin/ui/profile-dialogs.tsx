import { type ReactNode, useState } from 'react';
import { formatDay } from '../../kit/common/dates.ts';
import { useResource } from '../../kit/ui/hooks.ts';
import type { Contact, Face, Profile } from '../model.ts';
import { ChangeForm, Dialog, FormDialog } from './parts.tsx';
import { useShell } from './shell.ts';

interface Props<Member = Face> {
  member: Member;
  onClose(): void;
}

function ConnectDialog({ member, onClose }: Props): ReactNode {
  const { change, notify } = useShell();
  const [note, setNote] = useState<string>();
  const send = async (): Promise<void> => {
    await change('POST', `people/${member.id}/invitation`, { note: note ?? '' });
    notify(`Invitation sent to ${member.name}.`);
    onClose();
  };

  return (
    <Dialog title={`Invite ${member.name} to connect`} onClose={onClose}>
      <ChangeForm className="fields" onSubmit={send}>
        <p>A line about how you know each other helps people place you. It is optional.</p>
        {note !== undefined && (
          <>
            <textarea
              autoFocus
              rows={4}
              aria-label="Note"
              value={note}
              onChange={({ target }) => setNote(target.value)}
            />
            <p className="muted">{note.length}/200</p>
          </>
        )}
        <footer>
          <button type="button" className="button" onClick={() => setNote(note === undefined ? '' : undefined)}>
            {note === undefined ? 'Add a note' : 'Remove note'}
          </button>
          <button type="submit" className="button primary">
            Send invitation
          </button>
        </footer>
      </ChangeForm>
    </Dialog>
  );
}

export function WithdrawDialog({ member, onClose }: Props): ReactNode {
  const { change } = useShell();
  const withdraw = (): Promise<void> => change('DELETE', `people/${member.id}/invitation`);
  return (
    <FormDialog title="Withdraw invitation" verb="Withdraw" onSubmit={withdraw} onClose={onClose}>
      <p>{member.name} will no longer see your invitation. You can send a new one later.</p>
    </FormDialog>
  );
}

function RemoveDialog({ member, onClose }: Props): ReactNode {
  const { change } = useShell();
  const remove = (): Promise<void> => change('DELETE', `people/${member.id}/connection`);
  return (
    <FormDialog title="Remove connection" verb="Remove" onSubmit={remove} onClose={onClose}>
      <p>You will not be able to message {member.name} until you connect again.</p>
    </FormDialog>
  );
}

function ContactDialog({ member, onClose }: Props): ReactNode {
  const { data, error } = useResource<Contact>(`people/${member.id}/contact`);
  return (
    <Dialog title={`Contact info for ${member.name}`} onClose={onClose}>
      {error && <p className="error">{error}</p>}
      {data && (
        <dl>
          <dt>Email</dt>
          <dd>{data.email}</dd>
          <dt>Phone</dt>
          <dd>{data.phone ?? 'Shown to connections only'}</dd>
          <dt>Connected since</dt>
          <dd>{data.connectedOn ? formatDay(data.connectedOn) : '—'}</dd>
        </dl>
      )}
    </Dialog>
  );
}

function EditDialog({ member, onClose }: Props<Profile>): ReactNode {
  const { change } = useShell();
  const [headline, setHeadline] = useState(member.headline);
  const [about, setAbout] = useState(member.about);
  return (
    <FormDialog
      title="Edit profile"
      verb="Save"
      onSubmit={() => change('PUT', 'profile', { headline, about })}
      onClose={onClose}
    >
      <label>
        Headline
        <input value={headline} onChange={({ target }) => setHeadline(target.value)} />
      </label>
      <label>
        About
        <textarea rows={5} value={about} onChange={({ target }) => setAbout(target.value)} />
      </label>
    </FormDialog>
  );
}

export const PROFILE_DIALOGS = {
  connect: ConnectDialog,
  withdraw: WithdrawDialog,
  remove: RemoveDialog,
  contact: ContactDialog,
  edit: EditDialog,
};
