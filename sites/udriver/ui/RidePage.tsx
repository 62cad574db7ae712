import { ArrowUpDown, CalendarClock, ChevronDown } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Refusal } from '../../kit/ui/Form.tsx';
import { useResource } from '../../kit/ui/hooks.ts';
import { useTitle } from '../../kit/ui/routing.tsx';
import type { Place, Quote, SavedPlaces, Slot } from '../model.ts';
import { Checkout } from './Checkout.tsx';
import { CityMap } from './CityMap.tsx';
import { PlaceField, PlaceLine } from './PlaceField.tsx';
import { formatSlot, useQuery } from './parts.tsx';
import { ScheduleDialog } from './ScheduleDialog.tsx';

export function RidePage(): ReactNode {
  useTitle('Book a ride | Kerbly');
  const [params, change] = useQuery();
  const [isScheduling, setScheduling] = useState(false);
  const { from = '', to = '', day = '', time = '' } = Object.fromEntries(params);
  const slot: Slot | undefined = Date.parse(`${day}T${time}`) ? { day, time } : undefined;
  const journey = from && to ? { pickupId: from, destinationId: to, ...slot } : undefined;

  const pickup = usePlace(from);
  const destination = usePlace(to);
  const saved = useResource<SavedPlaces>('saved-places');
  const quote = useResource<Quote>(journey && `quote?${new URLSearchParams(journey)}`);

  return (
    <main className="stage">
      <CityMap pickup={pickup} destination={destination} route={quote.data?.route.points} />
      <section className="panel">
        <div className="journey">
          {!journey && <h1>Where to, in Selwick Bay?</h1>}
          <div className="ends">
            <PlaceField
              label="Pickup"
              placeholder="Pickup location"
              place={pickup}
              onChoose={({ id }) => change({ from: id })}
            />
            <PlaceField
              label="Destination"
              placeholder="Where to?"
              place={destination}
              onChoose={({ id }) => change({ to: id })}
            />
            <button
              type="button"
              className="icon swap"
              aria-label="Swap places"
              onClick={() => change({ from: to, to: from })}
            >
              <ArrowUpDown size={16} />
            </button>
          </div>
          <button type="button" className="when" onClick={() => setScheduling(true)}>
            <CalendarClock size={16} />
            {slot ? `Pickup ${formatSlot(slot)}` : 'Pickup now'}
            <ChevronDown size={16} />
          </button>
          <Refusal error={quote.error ?? saved.error} />
          {!journey &&
            (['home', 'work'] as const).map((shortcut) => {
              const place = saved.data?.[shortcut];
              if (!place) return null;
              return (
                <button
                  key={shortcut}
                  type="button"
                  className="shortcut"
                  onClick={() => change({ [to ? 'from' : 'to']: place.id })}
                >
                  <PlaceLine place={{ ...place, shortcut }} />
                </button>
              );
            })}
        </div>
        {journey && quote.data && <Checkout journey={journey} quote={quote.data} />}
      </section>
      {isScheduling && <ScheduleDialog slot={slot} onChoose={change} onClose={() => setScheduling(false)} />}
    </main>
  );
}

function usePlace(id: string): Place | undefined {
  return useResource<Place>(id ? `places/${encodeURIComponent(id)}` : undefined).data;
}
