import { ArrowLeftRight } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useLocation } from 'wouter';
import { Form, Refusal } from '../../kit/ui/Form.tsx';
import type { CabinId } from '../model.ts';
import { AirportField, codeIn } from './AirportField.tsx';
import { FareCalendar } from './FareCalendar.tsx';
import { Stepper } from './parts.tsx';
import { MAX_TRAVELERS, queryOf, shell, shortDay } from './shell.ts';

export interface SearchValues {
  from: string;
  to: string;
  depart: string;
  back: string;
  isRound: boolean;
  travelers: number;
  cabin: CabinId;
}

const BLANK: SearchValues = { from: '', to: '', depart: '', back: '', isRound: true, travelers: 1, cabin: 'economy' };

export function SearchForm({ initial = BLANK }: { initial?: SearchValues }): ReactNode {
  const [, navigate] = useLocation();
  const [values, setValues] = useState(initial);
  const [picking, setPicking] = useState<'depart' | 'back'>();
  const [error, setError] = useState<string>();
  const set = (change: Partial<SearchValues>): void => setValues({ ...values, ...change });
  const { depart, isRound, travelers, cabin } = values;
  const [from, to, back] = [codeIn(values.from), codeIn(values.to), isRound ? values.back : ''];

  const findFault = (): string | undefined => {
    if (!from || !to) return 'Choose both airports from the suggestions.';
    if (from === to) return 'Choose two different airports.';
    if (!depart) return 'Choose a departure date.';
    return isRound && !back ? 'Choose a return date, or switch to one way.' : undefined;
  };

  const submit = (): void => {
    const fault = findFault();
    setPicking(undefined);
    setError(fault);
    if (!fault) navigate(`/flights?${queryOf({ from, to, depart, back, travelers, cabin })}`);
  };

  const choose = (day: string): void => {
    set(picking === 'back' ? { back: day } : { depart: day, back: back >= day ? back : '' });
    setPicking(picking === 'depart' && isRound ? 'back' : undefined);
  };

  const dateButton = (which: 'depart' | 'back', label: string): ReactNode => (
    <button
      type="button"
      className="field"
      aria-expanded={picking === which}
      onClick={() => setPicking(depart ? which : 'depart')}
    >
      <span>{label}</span> {values[which] ? <b>{shortDay(values[which])}</b> : <i>Add date</i>}
    </button>
  );

  return (
    <Form className="search" onSubmit={submit}>
      <div className="options">
        {[true, false].map((round) => (
          <label key={String(round)} className="choice">
            <input type="radio" name="kind" checked={isRound === round} onChange={() => set({ isRound: round })} />
            {round ? 'Round trip' : 'One way'}
          </label>
        ))}
        <span className="choice">
          Travelers
          <Stepper
            noun="traveler"
            value={travelers}
            min={1}
            max={MAX_TRAVELERS}
            onChange={(count) => set({ travelers: count })}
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
      <div className="route">
        <AirportField label="From" text={values.from} onText={(text) => set({ from: text })} />
        <button
          type="button"
          className="icon"
          aria-label="Swap airports"
          onClick={() => set({ from: values.to, to: values.from })}
        >
          <ArrowLeftRight size={16} />
        </button>
        <AirportField label="To" text={values.to} onText={(text) => set({ to: text })} />
        <div className="anchor dates">
          {dateButton('depart', 'Depart')}
          {isRound && dateButton('back', 'Return')}
          {picking && (
            <FareCalendar
              {...(picking === 'back'
                ? { heading: 'Return', from: to, to: from, firstDay: depart }
                : { heading: 'Departure', from, to })}
              cabin={cabin}
              chosen={[depart, back].filter(Boolean)}
              onChoose={choose}
              onClose={() => setPicking(undefined)}
            />
          )}
        </div>
        <button type="submit" className="primary">
          Search flights
        </button>
      </div>
      <Refusal error={error} />
    </Form>
  );
}
