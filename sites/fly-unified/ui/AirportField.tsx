import { type ReactNode, useState } from 'react';
import { classes } from '../../kit/ui/classes.ts';
import { useHighlight } from '../../kit/ui/forms.ts';
import { useDebounced, useResource } from '../../kit/ui/hooks.ts';
import type { Place } from '../model.ts';
import { Field } from './parts.tsx';
import { placeLabel, queryOf } from './shell.ts';

/** The code in a chosen suggestion, or one that was typed by itself. */
export function codeIn(text: string): string | undefined {
  return /(?:^|\()([a-z]{3})\)?$/i.exec(text.trim())?.[1]?.toUpperCase();
}

interface Props {
  label: string;
  text: string;
  onText(text: string): void;
}

export function AirportField({ label, text, onText }: Props): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const query = useDebounced(isOpen ? text.trim() : '', 120);
  const { data } = useResource<Place[]>(query ? `airports?${queryOf({ q: query })}` : undefined);
  const places = isOpen ? data : undefined;
  const choose = (place: Place): void => {
    onText(placeLabel(place));
    setOpen(false);
  };
  const highlight = useHighlight(places ?? [], choose);

  return (
    <div className="anchor">
      <Field
        label={label}
        role="combobox"
        aria-expanded={Boolean(places)}
        placeholder="City or airport"
        value={text}
        onText={(typed) => {
          onText(typed);
          setOpen(true);
        }}
        onFocus={({ target }) => target.select()}
        onBlur={() => setOpen(false)}
        onKeyDown={(event) => (event.key === 'Escape' ? setOpen(false) : highlight.onKeyDown(event))}
      />
      {places && (
        <ul role="listbox" className="popover suggestions" onMouseDown={(event) => event.preventDefault()}>
          {places.map((place, index) => (
            <li
              key={place.code}
              role="option"
              className={classes(index === highlight.index && 'on')}
              onClick={() => choose(place)}
            >
              <span>
                <b>
                  {place.city}, {place.country}
                </b>
                <small>{place.name}</small>
              </span>
              <code>{place.code}</code>
            </li>
          ))}
          {places.length === 0 && <li className="muted">No airport matches.</li>}
        </ul>
      )}
    </div>
  );
}
