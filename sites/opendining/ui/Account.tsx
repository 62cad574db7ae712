import type { ReactNode } from 'react';
import { api } from '../../kit/ui/api.ts';
import { Form, Refusal } from '../../kit/ui/Form.tsx';
import { useSubmission } from '../../kit/ui/forms.ts';
import { useNotice } from '../../kit/ui/hooks.ts';
import { useTitle } from '../../kit/ui/routing.tsx';
import { Toast } from './parts.tsx';
import { shell } from './query.ts';

export function Account(): ReactNode {
  useTitle('Your details | Tablenook');
  const { run, error, isBusy } = useSubmission();
  const [notice, notify] = useNotice();
  const save = async (fields: FormData): Promise<void> => {
    Object.assign(shell.diner, await api<{ phone: string }>('PUT', 'account', { phone: fields.get('phone') }));
    notify('Your details are saved.');
  };
  return (
    <div className="page narrow">
      <Form className="form" onSubmit={(fields) => run(() => save(fields))}>
        <h1>Your details</h1>
        <p>
          {shell.diner.name}, {shell.diner.email}. Your name and email cannot be changed here.
        </p>
        <div className="pair">
          <label>
            Phone number
            <input type="tel" name="phone" defaultValue={shell.diner.phone} />
          </label>
        </div>
        <Refusal error={error} />
        <div className="actions">
          <button type="submit" className="primary" disabled={isBusy}>
            Save details
          </button>
          <p className="quiet">Reservations that you have already made keep their own number.</p>
        </div>
      </Form>
      <Toast notice={notice} />
    </div>
  );
}
