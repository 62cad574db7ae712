import { AlignLeft, Bell, CalendarDays, Globe, MapPin, Repeat } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link, useLocation } from 'wouter';
import { useHistoryState } from 'wouter/use-browser-location';
import { api } from '../../kit/ui/api.ts';
import { Form, Refusal } from '../../kit/ui/Form.tsx';
import { useSubmission } from '../../kit/ui/forms.ts';
import { useResource } from '../../kit/ui/hooks.ts';
import { useTitle } from '../../kit/ui/routing.tsx';
import type { Contact, EventDetails, Fields, Scope } from '../model.ts';
import { blankFields, type Changed, useDayloom } from './context.ts';
import { FindTime } from './FindTime.tsx';
import { GuestPicker, withTyped } from './GuestPicker.tsx';
import { CalendarSelect, ScopeDialog, ZoneSelect } from './parts.tsx';
import { Reminders } from './Reminders.tsx';
import { RepeatFields } from './RepeatFields.tsx';
import { inZone } from './time.ts';
import { WhenFields } from './WhenFields.tsx';

/** What the page for a new event may be opened with. */
export type Start = Fields & { invited?: Contact[] };

export function NewPage(): ReactNode {
  const { date, preferences } = useDayloom();
  const { invited, ...initial }: Start = useHistoryState<Start | null>() ?? blankFields(date, preferences.timeZone);
  useTitle('New event | Dayloom');
  return (
    <Editor
      key={JSON.stringify(initial)}
      initial={initial}
      invited={invited}
      onSave={(fields) => api('POST', 'events', fields)}
    />
  );
}

export function EditPage({ id, on }: { id: string; on: string }): ReactNode {
  const { data, error } = useResource<EventDetails>(`events/${id}?on=${on}`);
  useTitle('Edit event | Dayloom');
  if (!data || data.lock) return <p className="empty">{error ?? data?.lock}</p>;
  const { event } = data;
  return (
    <Editor
      initial={{ ...event, guests: event.guests.map(({ email }) => email) }}
      invited={event.guests}
      id={id}
      onSave={(fields, scope) => api('PUT', `events/${id}`, { on, scope, fields })}
    />
  );
}

interface Props {
  initial: Fields;
  invited?: Contact[];
  /** Of the event, once it exists. */
  id?: string;
  onSave(fields: Fields, scope: Scope): Promise<Changed>;
}

function Editor({ initial, invited = [], id, onSave }: Props): ReactNode {
  const { view, date, preferences, changed } = useDayloom();
  const [, navigate] = useLocation();
  const [fields, setFields] = useState(initial);
  const [entry, setEntry] = useState({ guests: invited, text: '' });
  const [isAskingScope, setAskingScope] = useState(false);
  const { run, error, isBusy } = useSubmission();
  const change = (changes: Partial<Fields>): void => setFields({ ...fields, ...changes });
  const save = (scope: Scope): void => {
    setAskingScope(false);
    run(async () => {
      const guests = await withTyped(entry);
      changed('Event saved', await onSave({ ...fields, guests: guests.map(({ email }) => email) }, scope));
      navigate(`/${view}/${(fields.allDay ? fields : inZone(fields, fields.timeZone, preferences.timeZone)).date}`);
    });
  };

  return (
    <Form
      className="editor"
      onSubmit={() => {
        if (initial.repeat) setAskingScope(true);
        else save('this');
      }}
    >
      <header>
        <input
          className="title"
          placeholder="Add a title"
          value={fields.title}
          onChange={({ target }) => change({ title: target.value })}
        />
        <Link href={`/${view}/${date}`} className="pill">
          Discard
        </Link>
        <button type="submit" className="pill primary" disabled={isBusy}>
          Save
        </button>
      </header>
      <Refusal error={error} />
      <div className="stack">
        <WhenFields fields={fields} onChange={change} withEndDate />
        {!fields.allDay && (
          <div className="row">
            <Globe />
            <ZoneSelect
              label="Time zone"
              day={fields.date}
              value={fields.timeZone}
              onChange={(timeZone) => change({ timeZone })}
            />
          </div>
        )}
        <div className="row top-aligned">
          <Repeat />
          <RepeatFields fields={fields} onChange={change} />
        </div>
        <div className="row">
          <Bell />
          <Reminders fields={fields} onChange={change} />
        </div>
        <div className="row">
          <MapPin />
          <input
            className="wide"
            placeholder="Add a location"
            value={fields.location}
            onChange={({ target }) => change({ location: target.value })}
          />
        </div>
        <div className="row">
          <CalendarDays />
          <CalendarSelect value={fields.calendarId} onChange={(calendarId) => change({ calendarId })} />
          <label className="choice">
            <input
              type="checkbox"
              checked={fields.videoCall}
              onChange={() => change({ videoCall: !fields.videoCall })}
            />
            Add a video call
          </label>
        </div>
        <div className="row top-aligned">
          <AlignLeft />
          <textarea
            className="wide"
            rows={6}
            placeholder="Add a description"
            value={fields.description}
            onChange={({ target }) => change({ description: target.value })}
          />
        </div>
      </div>
      <GuestPicker entry={entry} onChange={setEntry}>
        {!fields.allDay && <FindTime fields={fields} guests={entry.guests} except={id} onChange={change} />}
      </GuestPicker>
      {isAskingScope && (
        <ScopeDialog
          verb="Change"
          withoutThis={JSON.stringify(fields.repeat) !== JSON.stringify(initial.repeat)}
          onChoose={save}
          onClose={() => setAskingScope(false)}
        />
      )}
    </Form>
  );
}
