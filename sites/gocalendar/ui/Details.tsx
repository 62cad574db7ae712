import {
  AlignLeft,
  Bell,
  CalendarDays,
  Copy,
  Globe,
  Lock,
  MapPin,
  Pencil,
  Repeat,
  Trash2,
  Users,
  Video,
  X,
} from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { formatDay } from '../../kit/common/dates.ts';
import { api } from '../../kit/ui/api.ts';
import { Refusal } from '../../kit/ui/Form.tsx';
import { useSubmission } from '../../kit/ui/forms.ts';
import type { EventDetails, Occurrence, Scope } from '../model.ts';
import { type Changed, useDayloom, useFresh, useTint } from './context.ts';
import type { Start } from './Editor.tsx';
import { Avatar, Confirmation, Popover, ScopeDialog } from './parts.tsx';
import { describeReminder, describeRepeat, hoursOf, lastDayOf, longDay, ZONES } from './time.ts';

const GUEST_NOTES = { yes: 'Going', no: 'Declined', maybe: 'Maybe', pending: 'No answer yet' };
const REPLIES = { yes: 'Yes', no: 'No', maybe: 'Maybe' };

export function Details({ of, anchor, onClose }: { of: Occurrence; anchor: DOMRect; onClose(): void }): ReactNode {
  const { changed } = useDayloom();
  const { data, error } = useFresh<EventDetails>(`events/${of.id}?on=${of.on}`);
  const submission = useSubmission();
  const [isDeleting, setDeleting] = useState(false);
  const remove = (scope: Scope): void => {
    setDeleting(false);
    submission.run(async () => {
      const reply = await api<Changed>('DELETE', `events/${of.id}`, { on: of.on, scope });
      onClose();
      changed('Event deleted', reply);
    });
  };
  const reply = (answer: string): void =>
    submission.run(async () => {
      await api('POST', `events/${of.id}/answer`, { answer });
      changed('Your answer was sent to the organizer');
    });

  if (isDeleting && of.repeats)
    return <ScopeDialog verb="Delete" onChoose={remove} onClose={() => setDeleting(false)} />;
  return (
    <Popover label={of.title} anchor={anchor} onClose={onClose}>
      <div className="tools">
        {data && !data.lock && (
          <Link href="/new" state={copyOf(data)} className="icon" aria-label="Duplicate">
            <Copy size={17} />
          </Link>
        )}
        {data && !data.lock && (
          <Link href={`/edit/${of.id}/${of.on}`} className="icon" aria-label="Edit event">
            <Pencil size={17} />
          </Link>
        )}
        {data && (!data.lock || data.event.answer) && (
          <button type="button" className="icon" aria-label="Delete event" onClick={() => setDeleting(true)}>
            <Trash2 size={17} />
          </button>
        )}
        <button type="button" className="icon" aria-label="Close" onClick={onClose}>
          <X size={18} />
        </button>
      </div>
      {data && <Facts {...data} />}
      <Refusal error={error ?? submission.error} />
      {isDeleting && (
        <div className="bar">
          Delete this event?
          <Confirmation name="Delete" onConfirm={() => remove('this')} onCancel={() => setDeleting(false)} />
        </div>
      )}
      {!isDeleting && data?.event.answer && (
        <div className="bar">
          {of.repeats ? 'Going to this series?' : 'Going?'}
          <div className="buttons">
            {Object.entries(REPLIES).map(([answer, name]) => (
              <button
                key={answer}
                type="button"
                className="pill"
                aria-pressed={data.event.answer === answer}
                onClick={() => reply(answer)}
              >
                {name}
              </button>
            ))}
          </div>
        </div>
      )}
    </Popover>
  );
}

function copyOf({ event }: EventDetails): Start {
  return { ...event, guests: event.guests.map(({ email }) => email), invited: event.guests };
}

function Facts({ event, shown, lock }: EventDetails): ReactNode {
  const { calendars, preferences } = useDayloom();
  const tint = useTint();
  const lastDay = lastDayOf(shown);
  const isAbroad = !event.allDay && event.timeZone !== preferences.timeZone;
  const people = [
    { ...event.organizer, note: 'Organizer' },
    ...event.guests.map((guest) => ({ ...guest, note: GUEST_NOTES[guest.answer] })),
  ];
  return (
    <div className="facts">
      <h2 style={tint(event.calendarId)}>{event.title}</h2>
      <p className="when">
        {longDay(shown.date)}
        {lastDay !== shown.date && ` – ${longDay(lastDay)}`} · {hoursOf(shown)}
      </p>
      <Fact icon={<Globe />}>
        {isAbroad && `${formatDay(event.date)}, ${hoursOf(event)} in ${ZONES[event.timeZone]}`}
      </Fact>
      <Fact icon={<Repeat />}>{event.repeat && describeRepeat(event.repeat, event.date)}</Fact>
      <Fact icon={<Bell />}>{event.reminders.map(describeReminder).join(', ')}</Fact>
      <Fact icon={<Lock />}>{lock}</Fact>
      <Fact icon={<MapPin />}>{event.location}</Fact>
      <Fact icon={<Video />}>{event.videoCall && `call.dayloom.example/${event.id}`}</Fact>
      <Fact icon={<AlignLeft />}>{event.description}</Fact>
      <Fact icon={<CalendarDays />}>{calendars.find(({ id }) => id === event.calendarId)?.name}</Fact>
      <Fact icon={<Users />}>
        {(event.guests.length > 0 || event.answer) && (
          <ul className="people">
            {people.map(({ name, email, note }) => (
              <li key={email} title={email}>
                <Avatar name={name} /> <span>{name}</span> <small>{note}</small>
              </li>
            ))}
          </ul>
        )}
      </Fact>
    </div>
  );
}

function Fact({ icon, children }: { icon: ReactNode; children: ReactNode }): ReactNode {
  if (!children) return null;
  return (
    <div className="fact">
      {icon}
      <div>{children}</div>
    </div>
  );
}
