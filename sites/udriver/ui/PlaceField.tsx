import { type ReactNode, useState } from 'react';
import { useHighlight } from '../../kit/ui/forms.ts';
import { useDebounced, useResource } from '../../kit/ui/hooks.ts';
import type { Place, Suggestion } from '../model.ts';
import { PlaceIcon } from './pictures.tsx';

export const SHORTCUT_NAMES = { home: 'Home', work: 'Work' } as const;

interface Props {
  label: string;
  placeholder: string;
  place: Place | undefined;
  onChoose(place: Place): void;
}

/** Only a chosen suggestion counts: leaving the field brings back the place that it had. */
export function PlaceField({ label, placeholder, place, onChoose }: Props): ReactNode {
  const [typed, setTyped] = useState<string>();
  const [isOpen, setOpen] = useState(false);
  const query = useDebounced(typed ?? '', 150);
  const { data: found, error } = useResource<Suggestion[]>(
    isOpen ? `places?q=${encodeURIComponent(query)}` : undefined,
  );
  const close = (): void => {
    setOpen(false);
    setTyped(undefined);
  };
  const choose = (chosen: Place): void => {
    close();
    onChoose(chosen);
  };
  const highlight = useHighlight(found ?? [], choose, typed && `places?q=${encodeURIComponent(typed)}`);

  return (
    <div className="place-field">
      <input
        role="combobox"
        aria-label={label}
        aria-expanded={isOpen}
        placeholder={placeholder}
        value={typed ?? (place ? `${place.name}, ${place.address}` : '')}
        onFocus={(event) => event.target.select()}
        onClick={() => setOpen(true)}
        onBlur={close}
        onChange={(event) => {
          setTyped(event.target.value);
          setOpen(true);
        }}
        onKeyDown={(event) => (event.key === 'Escape' ? close() : highlight.onKeyDown(event))}
      />
      {isOpen && (found || error) && (
        <ul className="popover" role="listbox" aria-label="Suggestions" onMouseDown={(event) => event.preventDefault()}>
          {found?.map((item, index) => (
            <li
              key={item.shortcut ?? item.id}
              role="option"
              aria-selected={index === highlight.index}
              onClick={() => choose(item)}
            >
              <PlaceLine place={item} />
            </li>
          ))}
          {!found?.length && <li className="muted">{error ?? 'Nothing in Selwick Bay matches that.'}</li>}
        </ul>
      )}
    </div>
  );
}

export function PlaceLine({ place }: { place: Suggestion }): ReactNode {
  const { shortcut, name, address, category } = place;
  return (
    <span className="place-line">
      <PlaceIcon place={place} />
      <span>
        <strong>{shortcut ? SHORTCUT_NAMES[shortcut] : name}</strong>
        <small>{shortcut ? `${name}, ${address}` : `${address} · ${category}`}</small>
      </span>
    </span>
  );
}
