import { ArrowLeftRight, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useLocation } from 'wouter';
import { Form, Refusal } from '../../kit/ui/Form.tsx';
import type { CabinId } from '../model.ts';
import { AirportField, codeIn } from './AirportField.tsx';
import { FareCalendar } from './FareCalendar.tsx';
import { addressOf, type Journey, type Stage } from './journey.ts';
import { Stepper } from './parts.tsx';
import { type Party, queryOf, shell, shortDay } from './shell.ts';
import { MAX_FLIGHTS, MAX_TRAVELERS } from './terms.ts';

/** Each row holds its places as they were typed. A round trip is one row, and `back`. */
export interface SearchValues extends Party {
  kind: Journey['kind'];
  rows: Stage[];
  back: string;
}

const KINDS = ['Round trip', 'One way', 'Multi-city'] as const;
const BLANK: SearchValues = {
  kind: 'Round trip',
  rows: [{ from: '', to: '', date: '' }],
  back: '',
  travelers: 1,
  children: 0,
  infants: 0,
  cabin: 'economy',
};

function faultOf({ kind, stages }: Journey): string | undefined {
  if (stages.some(({ from, to }) => !from || !to)) return 'Choose both airports from the suggestions.';
  if (stages.some(({ from, to }) => from === to)) return 'Choose two different airports.';
  const days = stages.map(({ date }) => date);
  if (kind === 'Round trip' && days[0] && !days[1]) return 'Choose a return date, or switch to one way.';
  if (days.includes('')) return 'Choose a departure date.';
  return days.join() === days.toSorted().join() ? undefined : 'Put the flights in the order of their dates.';
}

export function SearchForm({ initial = BLANK }: { initial?: SearchValues }): ReactNode {
  const [, navigate] = useLocation();
  const [values, setValues] = useState(initial);
  const [error, setError] = useState<string>();
  const set = (change: Partial<SearchValues>): void => setValues({ ...values, ...change });
  const { kind, rows, back, ...party } = values;
  const { travelers, children, infants, cabin } = party;
  const isMulti = kind === 'Multi-city';
  const withNextRow = (): Stage[] => [...rows, { from: rows.at(-1)?.to ?? '', to: '', date: '' }];

  const submit = (): void => {
    const chosen = rows.map(({ from, to, date }) => ({ from: codeIn(from) ?? '', to: codeIn(to) ?? '', date }));
    const returns = kind === 'Round trip' ? chosen.map(({ from, to }) => ({ from: to, to: from, date: back })) : [];
    const journey = { kind, stages: [...chosen, ...returns] };
    const fault = faultOf(journey);
    setError(fault);
    if (!fault) navigate(`/flights?${queryOf({ ...addressOf(journey), ...party })}`);
  };
  const chooseKind = (next: Journey['kind']): void =>
    set({ kind: next, rows: next === 'Multi-city' ? withNextRow() : rows.slice(0, 1) });

  return (
    <Form className="search" onSubmit={submit}>
      <div className="options">
        {KINDS.map((one) => (
          <label key={one} className="choice">
            <input type="radio" name="kind" checked={kind === one} onChange={() => chooseKind(one)} />
            {one}
          </label>
        ))}
        <span className="choice">
          Travelers, 12+
          <Stepper
            noun="traveler"
            value={travelers}
            min={Math.max(1, infants)}
            max={MAX_TRAVELERS - children}
            onChange={(count) => set({ travelers: count })}
          />
        </span>
        <span className="choice">
          Children
          <Stepper
            noun="child"
            value={children}
            min={0}
            max={MAX_TRAVELERS - travelers}
            onChange={(count) => set({ children: count })}
          />
        </span>
        <span className="choice">
          Lap infants
          <Stepper
            noun="lap infant"
            value={infants}
            min={0}
            max={travelers}
            onChange={(count) => set({ infants: count })}
          />
        </span>
        <select aria-label="Cabin" value={cabin} onChange={({ target }) => set({ cabin: target.value as CabinId })}>
          {Object.entries(shell.cabins).map(([id, name]) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
      </div>
      {[...rows.entries()].map(([index, row]) => (
        <RouteRow
          key={index}
          label={isMulti ? `Flight ${index + 1}` : undefined}
          {...{ row, cabin }}
          back={kind === 'Round trip' ? back : undefined}
          firstDay={rows[index - 1]?.date || shell.firstDay}
          onChange={(next, nextBack = back) =>
            set({ rows: rows.with(index, next), back: nextBack >= next.date ? nextBack : '' })
          }
        >
          {index === rows.length - 1 && (
            <button type="submit" className="primary">
              Search flights
            </button>
          )}
          {rows.length > 2 && (
            <button
              type="button"
              className="icon"
              aria-label={`Remove flight ${index + 1}`}
              onClick={() => set({ rows: rows.toSpliced(index, 1) })}
            >
              <X size={16} />
            </button>
          )}
        </RouteRow>
      ))}
      {isMulti && rows.length < MAX_FLIGHTS && (
        <button type="button" className="link" onClick={() => set({ rows: withNextRow() })}>
          Add a flight
        </button>
      )}
      <Refusal error={error} />
    </Form>
  );
}

interface RowProps {
  label: string | undefined;
  row: Stage;
  /** Undefined unless the trip is a round one. */
  back: string | undefined;
  cabin: CabinId;
  firstDay: string;
  onChange(row: Stage, back?: string): void;
  children: ReactNode;
}

function RouteRow({ label, row, back, cabin, firstDay, onChange, children }: RowProps): ReactNode {
  const [picking, setPicking] = useState<'depart' | 'back'>();
  const [from, to] = [codeIn(row.from), codeIn(row.to)];
  const choose = (day: string): void => {
    if (picking === 'back') onChange(row, day);
    else onChange({ ...row, date: day });
    setPicking(picking === 'depart' && back !== undefined ? 'back' : undefined);
  };
  const dateButton = (which: 'depart' | 'back', name: string, day: string): ReactNode => (
    <button
      type="button"
      className="field"
      aria-expanded={picking === which}
      onClick={() => setPicking(row.date ? which : 'depart')}
    >
      <span>{name}</span> {day ? <b>{shortDay(day)}</b> : <i>Add date</i>}
    </button>
  );

  return (
    <div className={label ? 'route of-several' : 'route'} role={label && 'group'} aria-label={label}>
      <AirportField label="From" text={row.from} onText={(text) => onChange({ ...row, from: text })} />
      <button
        type="button"
        className="icon"
        aria-label="Swap airports"
        onClick={() => onChange({ ...row, from: row.to, to: row.from })}
      >
        <ArrowLeftRight size={16} />
      </button>
      <AirportField label="To" text={row.to} onText={(text) => onChange({ ...row, to: text })} />
      <div className="anchor dates">
        {dateButton('depart', 'Depart', row.date)}
        {back !== undefined && dateButton('back', 'Return', back)}
        {picking && (
          <FareCalendar
            {...(picking === 'back'
              ? { heading: 'Return', from: to, to: from, firstDay: row.date }
              : { heading: 'Departure', from, to, firstDay })}
            cabin={cabin}
            chosen={[row.date, back ?? ''].filter(Boolean)}
            onChoose={choose}
            onClose={() => setPicking(undefined)}
          />
        )}
      </div>
      <div className="actions">{children}</div>
    </div>
  );
}
