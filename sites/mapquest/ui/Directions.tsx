import { ArrowUpDown, Bike, Bus, Car, Circle, MapPin, Send, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Route, Trip, TripView } from '../model.ts';
import { MODES } from './constants.ts';
import { PlaceField } from './PlaceField.tsx';
import { ShareDialog } from './ShareDialog.tsx';

const MODE_ICONS = { drive: Car, transit: Bus, walk: Walker, bike: Bike };
const FEET_IN_A_MILE = 5280;

interface Props {
  trip: TripView;
  onEdit(edit: Partial<Trip>): void;
  onClose(): void;
  notify(message: string): void;
}

export function Directions({ trip, onEdit, onClose, notify }: Props): ReactNode {
  const [isSharing, setSharing] = useState(false);
  const { origin, destination, routes, routeIndex } = trip;
  const chosen = routes[routeIndex];
  const warn = (words: string): void => notify(`“${words}” was not set. Pick a place from the suggestions.`);
  return (
    <>
      <div className="trip">
        <div className="modes" role="group" aria-label="Travel mode">
          {MODES.map((mode) => {
            const Icon = MODE_ICONS[mode];
            return (
              <button
                key={mode}
                type="button"
                aria-pressed={mode === trip.mode}
                onClick={() => mode !== trip.mode && onEdit({ mode })}
              >
                <Icon size={21} />
              </button>
            );
          })}
        </div>
        <button type="button" className="icon-button" aria-label="Close directions" onClick={onClose}>
          <X size={18} />
        </button>
        <div className="ends">
          <Circle size={14} />
          <PlaceField
            field="origin"
            placeholder="Choose a starting point"
            text={origin?.name ?? ''}
            onPick={({ id }) => onEdit({ originId: id })}
            onUnpicked={warn}
          />
          <MapPin size={18} />
          <PlaceField
            field="destination"
            placeholder="Choose a destination"
            text={destination?.name ?? ''}
            onPick={({ id }) => onEdit({ destinationId: id })}
            onUnpicked={warn}
          />
        </div>
        <button
          type="button"
          className="icon-button"
          aria-label="Swap start and destination"
          onClick={() => onEdit({ originId: destination?.id ?? null, destinationId: origin?.id ?? null })}
        >
          <ArrowUpDown size={18} />
        </button>
      </div>
      {chosen ? (
        <div className="panel-body">
          <div className="routes" role="radiogroup" aria-label="Routes">
            {routes.map(({ via, minutes, remark, miles }, index) => (
              <button
                key={miles}
                type="button"
                role="radio"
                aria-checked={index === routeIndex}
                className="route"
                onClick={() => onEdit({ routeIndex: index })}
              >
                <strong>via {via}</strong>
                <b>{minutes} min</b>
                <small>{remark}</small>
                <small>{miles.toFixed(1)} mi</small>
              </button>
            ))}
          </div>
          <section>
            <div className="steps-head">
              <h2>Step by step</h2>
              <button type="button" className="button" onClick={() => setSharing(true)}>
                <Send size={15} /> Send route
              </button>
            </div>
            <Steps route={chosen} arrival={`${destination?.name}, ${destination?.address}`} />
          </section>
          {isSharing && (
            <ShareDialog
              subject={`${origin?.name} to ${destination?.name}, via ${chosen.via}`}
              notify={notify}
              onClose={() => setSharing(false)}
            />
          )}
        </div>
      ) : (
        <p className="empty">Choose where you start and where you are going to see routes.</p>
      )}
    </>
  );
}

function Steps({ route, arrival }: { route: Route; arrival: string }): ReactNode {
  return (
    <ol className="steps">
      {route.steps.map(({ instruction, miles }) => (
        <li key={instruction}>
          {instruction}
          <small>
            {miles < 0.1 ? `${Math.round((miles * FEET_IN_A_MILE) / 10) * 10} ft` : `${miles.toFixed(1)} mi`}
          </small>
        </li>
      ))}
      <li>Arrive at {arrival}</li>
    </ol>
  );
}

function Walker({ size }: { size: number }): ReactNode {
  return (
    <svg className="glyph" style={{ width: size, height: size }} viewBox="0 0 24 24" stroke="currentColor" aria-hidden>
      <circle cx="13.5" cy="3.5" r="1.3" />
      <path d="M7 13l1-3.5 4.5-2 2 3.5 3.5 1.5M12.5 7.5 11 14l3.5 3 .5 5M10.5 16.5 7.5 22" />
    </svg>
  );
}
