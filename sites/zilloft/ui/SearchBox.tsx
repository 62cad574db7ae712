import { House, MapPin, Search } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useLocation } from 'wouter';
import { useHighlight } from '../../kit/ui/forms.ts';
import { useDebounced, useDismiss, useResource } from '../../kit/ui/hooks.ts';
import type { Suggestion } from '../views.ts';

export function SearchBox(): ReactNode {
  const [, navigate] = useLocation();
  const [text, setText] = useState('');
  const [isOpen, setOpen] = useState(false);
  const query = useDebounced(text, 150);
  const { data: places } = useResource<Suggestion[]>(isOpen ? `places?q=${encodeURIComponent(query)}` : undefined);
  const choose = ({ path }: Suggestion): void => {
    setOpen(false);
    setText('');
    navigate(path);
  };
  const highlight = useHighlight(
    (query === text && places) || [],
    choose,
    text && `places?q=${encodeURIComponent(text)}`,
  );

  return (
    <div className="search-box">
      <Search size={18} />
      <input
        role="combobox"
        aria-label="City or address"
        aria-expanded={isOpen}
        placeholder="Enter a city or an address"
        value={text}
        onClick={() => setOpen(true)}
        onKeyDown={highlight.onKeyDown}
        onChange={({ target }) => {
          setText(target.value);
          setOpen(true);
        }}
      />
      {isOpen && places && (
        <Suggestions places={places} active={highlight.index} onChoose={choose} onClose={() => setOpen(false)} />
      )}
    </div>
  );
}

interface Props {
  places: Suggestion[];
  active: number;
  onChoose(place: Suggestion): void;
  onClose(): void;
}

function Suggestions({ places, active, onChoose, onClose }: Props): ReactNode {
  return (
    <div ref={useDismiss<HTMLDivElement>(onClose)} role="listbox" className="popover suggestions">
      {places.map((place, index) => (
        <div key={place.path} role="option" aria-selected={index === active} onClick={() => onChoose(place)}>
          {place.kind === 'Address' ? <House size={16} /> : <MapPin size={16} />}
          {place.label}
        </div>
      ))}
      {places.length === 0 && (
        <p className="muted">Nothing matches. Try a city, a neighborhood, or a house number and street.</p>
      )}
    </div>
  );
}
