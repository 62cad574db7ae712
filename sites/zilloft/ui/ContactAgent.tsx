import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { api } from '../../kit/ui/api.ts';
import { Form, Refusal } from '../../kit/ui/Form.tsx';
import { useSubmission } from '../../kit/ui/forms.ts';
import type { HomeView } from '../views.ts';
import { Dialog } from './Dialog.tsx';

export function ContactAgent({ home, onClose }: { home: HomeView; onClose(): void }): ReactNode {
  const [isSent, setSent] = useState(false);
  const { run, error, isBusy } = useSubmission();
  const submit = (form: FormData): void => {
    const message = { ...Object.fromEntries(form), homeId: home.id };
    run(() => api('POST', 'messages', message).then(() => setSent(true)));
  };

  return (
    <Dialog title={`Contact ${home.agent.name}`} subtitle={home.address} onClose={onClose}>
      {isSent ? (
        <div className="stack">
          <p className="notice">Your message has been sent. Agents usually reply within a day.</p>
          <Link href="/messages">See my messages</Link>
        </div>
      ) : (
        <Form className="stack" onSubmit={submit}>
          <label className="field">
            Your message
            <textarea name="text" rows={4} defaultValue={`I would like to know more about ${home.address}.`} />
          </label>
          <div className="row">
            <label className="field">
              Reply by
              <select name="replyBy">
                <option>Email</option>
                <option>Phone call</option>
                <option>Text message</option>
              </select>
            </label>
            <label className="field">
              Phone (for a call or text)
              <input name="phone" type="tel" />
            </label>
          </div>
          <Refusal error={error} />
          <button type="submit" className="primary" disabled={isBusy}>
            Send message
          </button>
        </Form>
      )}
    </Dialog>
  );
}
