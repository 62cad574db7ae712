import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { formatDay } from '../../kit/common/dates.ts';
import { api } from '../../kit/ui/api.ts';
import type { Profile } from '../views.ts';
import { TextField } from './fields.tsx';
import { FormDialog, Status } from './parts.tsx';

/** The part of a profile that only this client sees. */
export function Together({ person, onChange }: { person: Profile; onChange(): void }): ReactNode {
  const [text, setText] = useState<string>();
  return (
    <section className="card stack tight">
      <div className="toolbar">
        <p className={person.note ? 'prose' : 'muted'}>{person.note || 'Jot down something that only you will see.'}</p>
        <div className="actions">
          <button type="button" onClick={() => setText(person.note)}>
            Private note
          </button>
        </div>
      </div>
      {person.contracts.map(({ id, title, start, status }) => (
        <div key={id} className="meta">
          <Link href={`/contracts/${id}`}>
            <b>{title}</b>
          </Link>
          <span>With you from {formatDay(start)}</span>
          <Status value={status} />
        </div>
      ))}
      {text !== undefined && (
        <FormDialog
          title={`About ${person.name}`}
          action="Keep note"
          work={() => api('PUT', `talent/${person.id}/note`, { text }).then(onChange)}
          onClose={() => setText(undefined)}
        >
          <TextField label="Your note" value={text} onChange={setText} />
        </FormDialog>
      )}
    </section>
  );
}
