import { type KeyboardEvent, type ReactNode, useEffect, useState } from 'react';
import { api } from '../../kit/ui/api.ts';
import { useDebounced, useResource } from '../../kit/ui/hooks.ts';
import { track } from '../../kit/ui/track.ts';
import type { PlaceFace } from '../model.ts';
import { Glyph } from './Glyph.tsx';

const DEBOUNCE_MS = 300;

const suggestionsFor = (query: string): string => `suggestions?q=${encodeURIComponent(query)}`;

interface Props {
  field: 'search' | 'origin' | 'destination';
  placeholder: string;
  /** What the field shows unless the user is typing. */
  text: string;
  onPick(place: PlaceFace): void;
  /** Takes free text on Enter. Without it, Enter picks the first suggestion. */
  onSubmit?(query: string): void;
  /** The user has left words in the field that chose no place. */
  onUnpicked?(words: string): void;
}

export function PlaceField({ field, placeholder, text, onPick, onSubmit, onUnpicked }: Props): ReactNode {
  const resting = onSubmit ? -1 : 0;
  const [draft, setDraft] = useState<string>();
  const [active, setActive] = useState(resting);
  const query = useDebounced(draft?.trim() ?? '', DEBOUNCE_MS);
  const { data } = useResource<PlaceFace[]>(query ? suggestionsFor(query) : undefined);
  const options = draft ? data : undefined;

  useEffect(() => {
    if (options?.length) track('autocomplete_show');
  }, [options]);

  const edit = (next?: string): void => {
    setDraft(next);
    setActive(resting);
  };
  const pick = (place: PlaceFace): void => {
    track('autocomplete_select', { itemText: place.name, field });
    edit();
    onPick(place);
  };
  const leave = (): void => {
    if (draft?.trim() && draft !== text) onUnpicked?.(draft.trim());
    edit();
  };
  const enter = async (): Promise<void> => {
    const typed = (draft ?? text).trim();
    // The list may still be that of earlier words, or not be there yet.
    const isFirst = !onSubmit && draft !== undefined && active <= 0;
    const [option] = isFirst
      ? await api<PlaceFace[]>('GET', suggestionsFor(typed)).catch(() => [])
      : [options?.[active]];
    if (option) pick(option);
    else if (typed && onSubmit) {
      edit();
      onSubmit(typed);
    }
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const keys: Record<string, () => void> = {
      ArrowDown: () => setActive(Math.min(active + 1, (options?.length ?? 0) - 1)),
      ArrowUp: () => setActive(Math.max(active - 1, resting)),
      Escape: edit,
      Enter: enter,
    };
    if (event.key in keys) event.preventDefault();
    keys[event.key]?.();
  };

  return (
    <div className="place-field">
      <input
        id={`${field}-input`}
        role="combobox"
        aria-expanded={options !== undefined}
        autoComplete="off"
        maxLength={200}
        placeholder={placeholder}
        value={draft ?? text}
        onChange={({ target }) => edit(target.value)}
        onFocus={({ target }) => target.select()}
        onBlur={leave}
        onKeyDown={onKeyDown}
      />
      {options && (
        // A press must not take the focus, or the list would close before the click lands.
        <ul role="listbox" className="suggestions" onMouseDown={(event) => event.preventDefault()}>
          {options.map((place, index) => (
            <li key={place.id} role="option" aria-selected={index === active} onClick={() => pick(place)}>
              <Glyph category={place.category} />
              <div>
                <b>{place.name}</b>
                <small>{place.address}, Seattle</small>
              </div>
            </li>
          ))}
          {options.length === 0 && <li className="empty">No places match “{query}”.</li>}
        </ul>
      )}
    </div>
  );
}
