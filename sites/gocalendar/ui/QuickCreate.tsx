import { X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useLocation } from 'wouter';
import { api } from '../../kit/ui/api.ts';
import { Form, Refusal } from '../../kit/ui/Form.tsx';
import { useSubmission } from '../../kit/ui/forms.ts';
import type { Fields } from '../model.ts';
import { type Changed, useDayloom } from './context.ts';
import { CalendarSelect, Popover } from './parts.tsx';
import { hoursOf, longDay } from './time.ts';
import { WhenFields } from './WhenFields.tsx';

export function QuickCreate(props: { initial: Fields; anchor: DOMRect; onClose(): void }): ReactNode {
  const { changed } = useDayloom();
  const [, navigate] = useLocation();
  const [fields, setFields] = useState(props.initial);
  const { run, error, isBusy } = useSubmission();
  const change = (changes: Partial<Fields>): void => setFields({ ...fields, ...changes });
  const save = async (): Promise<void> => {
    const reply = await api<Changed>('POST', 'events', fields);
    props.onClose();
    changed(`“${fields.title.trim()}” saved for ${longDay(fields.date)}, ${hoursOf(fields)}`, reply);
  };
  const expand = (): void => {
    props.onClose();
    navigate('/new', { state: fields });
  };

  return (
    <Popover label="New event" anchor={props.anchor} onClose={props.onClose}>
      <div className="tools">
        <button type="button" className="icon" aria-label="Close" onClick={props.onClose}>
          <X size={18} />
        </button>
      </div>
      <Form className="stack quick" onSubmit={() => run(save)}>
        <input
          autoFocus
          className="title"
          placeholder="Add a title"
          value={fields.title}
          onChange={({ target }) => change({ title: target.value })}
        />
        <WhenFields fields={fields} onChange={change} />
        <CalendarSelect value={fields.calendarId} onChange={(calendarId) => change({ calendarId })} />
        <Refusal error={error} />
        <footer className="buttons">
          <button type="button" className="pill" onClick={expand}>
            More options
          </button>
          <button type="submit" className="pill primary" disabled={isBusy}>
            Save
          </button>
        </footer>
      </Form>
    </Popover>
  );
}
