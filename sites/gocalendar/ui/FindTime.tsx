import { ChevronLeft, ChevronRight } from 'lucide-react';
import { Fragment, type ReactNode, useState } from 'react';
import { addDays } from '../../kit/common/dates.ts';
import { clamp } from '../../kit/common/numbers.ts';
import { Refusal } from '../../kit/ui/Form.tsx';
import { useResource } from '../../kit/ui/hooks.ts';
import { Modal } from '../../kit/ui/Modal.tsx';
import type { Availability, Contact, Span } from '../model.ts';
import { longDay, shortTime, timeOf, WORKING_HOURS, ZONES } from './time.ts';
import type { FormProps } from './WhenFields.tsx';

type Props = FormProps & { guests: Contact[]; except: string | undefined };

const { from: OPENS, to: CLOSES } = WORKING_HOURS;
const HOURS = Array.from({ length: (CLOSES - OPENS) / 60 }, (_, hour) => OPENS + hour * 60);
const share = (at: number): number => ((clamp(at, OPENS, CLOSES) - OPENS) / (CLOSES - OPENS)) * 100;
const clock = (at: number): string => shortTime(timeOf(at));

export function FindTime(props: Props): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" className="pill" onClick={() => setOpen(true)}>
        Find a time
      </button>
      {isOpen && <Finder {...props} onClose={() => setOpen(false)} />}
    </>
  );
}

function Finder({ fields, guests, except = '', onChange, onClose }: Props & { onClose(): void }): ReactNode {
  const [day, setDay] = useState(fields.date);
  const emails = guests.map(({ email }) => email).join();
  const query = new URLSearchParams({
    day,
    zone: fields.timeZone,
    minutes: `${fields.minutes}`,
    guests: emails,
    except,
  });
  const { data, error } = useResource<Availability>(`availability?${query}`);
  const choose = (start: string): void => {
    onChange({ date: day, start });
    onClose();
  };

  return (
    <Modal label="Find a time" className="modal" onClose={onClose}>
      <header className="row">
        <button type="button" className="icon" aria-label="Earlier day" onClick={() => setDay(addDays(day, -1))}>
          <ChevronLeft size={20} />
        </button>
        <button type="button" className="icon" aria-label="Later day" onClick={() => setDay(addDays(day, 1))}>
          <ChevronRight size={20} />
        </button>
        <h2>{longDay(day)}</h2>
        <small>{ZONES[fields.timeZone]} time. All-day and declined events do not count.</small>
      </header>
      <Refusal error={error} />
      <div className="lanes">
        <span />
        <div className="lane hours" aria-hidden>
          {HOURS.map((at) => (
            <small key={at} style={{ left: `${share(at)}%` }}>
              {clock(at)}
            </small>
          ))}
        </div>
        {data?.people.map(({ name, busy }) => (
          <Fragment key={name}>
            <span>{name}</span>
            {busy ? <Lane busy={busy} /> : <small>Their calendar is not shared with you.</small>}
          </Fragment>
        ))}
      </div>
      <b>
        {data?.free.length === 0 ? 'No time suits everyone' : 'Everyone is free'} for {fields.minutes} minutes, between{' '}
        {clock(OPENS)} and {clock(CLOSES)}
      </b>
      <div className="row wrapping">
        {data?.free.map((start) => (
          <button key={start} type="button" className="pill" onClick={() => choose(start)}>
            {shortTime(start)}
          </button>
        ))}
      </div>
      <footer className="buttons">
        <button type="button" className="pill" onClick={onClose}>
          Cancel
        </button>
      </footer>
    </Modal>
  );
}

function Lane({ busy }: { busy: Span[] }): ReactNode {
  return (
    <div className="lane">
      {busy
        .filter(({ from, to }) => to > OPENS && from < CLOSES)
        .map(({ from, to }) => (
          <i
            key={from}
            role="img"
            title={`Busy ${clock(from)} – ${clock(to)}`}
            style={{ left: `${share(from)}%`, width: `${share(to) - share(from)}%` }}
          />
        ))}
    </div>
  );
}
