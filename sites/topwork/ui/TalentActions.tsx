import { Heart } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { api } from '../../kit/ui/api.ts';
import { useSubmission } from '../../kit/ui/forms.ts';
import { useNotice } from '../../kit/ui/hooks.ts';
import type { Talent } from '../views.ts';
import { JobField, TextField } from './fields.tsx';
import { FormDialog, Problem } from './parts.tsx';

export function TalentActions({ person, onChange }: { person: Talent; onChange(): void }): ReactNode {
  const { id, name, saved } = person;
  const [invitation, setInvitation] = useState<{ jobId: string; note: string }>();
  const [notice, notify] = useNotice();
  const { error, run } = useSubmission();
  return (
    <>
      <Problem error={error} />
      <button
        type="button"
        className="icon"
        title="Save"
        aria-pressed={saved}
        onClick={() => run(() => api('PUT', `talent/${id}/saved`, { saved: !saved }).then(onChange))}
      >
        <Heart size={17} />
      </button>
      <button type="button" onClick={() => setInvitation({ jobId: '', note: '' })}>
        Invite to job
      </button>
      {invitation && (
        <FormDialog
          title={`Invite ${name}`}
          action="Send invitation"
          work={() =>
            api('POST', 'invitations', { ...invitation, freelancerId: id }).then(() =>
              notify(`Invitation sent to ${name}.`),
            )
          }
          onClose={() => setInvitation(undefined)}
        >
          <JobField value={invitation.jobId} onChange={(jobId) => setInvitation({ ...invitation, jobId })} />
          <TextField
            label="Note (optional)"
            value={invitation.note}
            onChange={(note) => setInvitation({ ...invitation, note })}
          />
        </FormDialog>
      )}
      {notice && (
        <p role="status" className="toast">
          {notice}
        </p>
      )}
    </>
  );
}
