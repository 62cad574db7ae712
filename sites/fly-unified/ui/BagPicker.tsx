import { Luggage } from 'lucide-react';
import type { ReactNode } from 'react';
import { counted } from '../../kit/common/words.ts';
import type { Leg, PassengerDetails } from '../model.ts';
import { Stepper } from './parts.tsx';
import { dollars, nameOf, shell } from './shell.ts';

interface Props extends Pick<Leg, 'fare' | 'extraBags'> {
  passengers: PassengerDetails[];
  onChange(extraBags: number[]): void;
}

export function BagPicker({ fare, extraBags, passengers, onChange }: Props): ReactNode {
  const { name, bags } = shell.fares[fare];
  return (
    <>
      <p className="muted">
        The {name} fare includes {counted(bags, 'checked bag')} for each traveler. Each further bag, up to 50 lb, is{' '}
        {dollars(shell.bagCents)}.
      </p>
      {[...passengers.entries()].map(([index, passenger]) => (
        <div key={index} className="row">
          <Luggage size={20} />
          <b>{nameOf(passenger)}</b>
          <Stepper
            noun={`bag for ${nameOf(passenger)}`}
            value={bags + (extraBags[index] ?? 0)}
            min={bags}
            max={bags + shell.maxExtraBags}
            onChange={(count) => onChange(extraBags.with(index, count - bags))}
          />
        </div>
      ))}
    </>
  );
}
