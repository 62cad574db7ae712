import type { ReactNode } from 'react';
import { api } from '../../kit/ui/api.ts';
import { Form, Refusal } from '../../kit/ui/Form.tsx';
import { useSubmission } from '../../kit/ui/forms.ts';
import { useDayloom } from './context.ts';

export function Calendars(): ReactNode {
  const { calendars, changed } = useDayloom();
  const { run, error } = useSubmission();
  const send = (done: string, ...request: Parameters<typeof api>): void =>
    run(() => api(...request).then(() => changed(done)));

  return (
    <section>
      <h2>Your calendars</h2>
      {calendars
        .filter(({ subscribed }) => !subscribed)
        .map(({ id, name }) => (
          <Form
            key={id}
            className="row"
            onSubmit={(form) => send('Calendar renamed', 'PATCH', `calendars/${id}`, Object.fromEntries(form))}
          >
            <input name="name" aria-label={`Name of calendar ${name}`} defaultValue={name} />
            <button type="submit" className="pill">
              Rename
            </button>
            <button
              type="button"
              className="pill"
              onClick={() => send('Calendar deleted', 'DELETE', `calendars/${id}`)}
            >
              Delete
            </button>
          </Form>
        ))}
      <Form
        key={calendars.length}
        className="row"
        onSubmit={(form) => send('Calendar added', 'POST', 'calendars', Object.fromEntries(form))}
      >
        <input name="name" placeholder="New calendar" />
        <button type="submit" className="pill primary">
          Add calendar
        </button>
      </Form>
      <Refusal error={error} />
      <small>Dayloom cannot share, import or export a calendar.</small>
    </section>
  );
}
