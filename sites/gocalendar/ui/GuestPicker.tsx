import { X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useHighlight } from '../../kit/ui/forms.ts';
import { useDebounced, useResource } from '../../kit/ui/hooks.ts';
import type { Contact, State } from '../model.ts';
import { Avatar } from './parts.tsx';

export function GuestPicker({ guests, onChange }: { guests: Contact[]; onChange(guests: Contact[]): void }): ReactNode {
  const [text, setText] = useState('');
  const typed = text.trim().toLowerCase();
  const query = useDebounced(typed, 150);
  const { data } = useResource<State['contacts']>(query ? `contacts?${new URLSearchParams({ q: query })}` : undefined);
  const known = typed && typed === query ? (data ?? []) : [];
  const isAddress = /^\S+@\S+\.\w{2,}$/.test(typed);
  const byAddress = known.find(({ email }) => email === typed) ?? {
    name: typed,
    email: typed,
    role: 'Invite by email',
  };
  const options = (isAddress ? [byAddress] : known).filter(({ email }) =>
    guests.every((guest) => guest.email !== email),
  );
  const add = (guest: Contact): void => {
    onChange([...guests, guest]);
    setText('');
  };
  const highlight = useHighlight(options, add);

  return (
    <section className="guests">
      <h2>Guests</h2>
      <div className="picker">
        <input
          role="combobox"
          aria-expanded={options.length > 0}
          placeholder="Add guests"
          value={text}
          onChange={({ target }) => setText(target.value)}
          onKeyDown={(key) => {
            highlight.onKeyDown(key);
            if (key.key === 'Enter') key.preventDefault();
          }}
        />
        {options.length > 0 && (
          <div role="listbox" className="menu">
            {options.map((option, index) => (
              <div
                key={option.email}
                role="option"
                aria-selected={index === highlight.index}
                onClick={() => add(option)}
              >
                {option.name}{' '}
                <small>
                  {option.email} · {option.role}
                </small>
              </div>
            ))}
          </div>
        )}
      </div>
      {data && typed && typed === query && options.length === 0 && (
        <small>Nobody else matches. Try an email address.</small>
      )}
      {!typed && guests.length === 0 && <small>Guests get an invitation when you save.</small>}
      <ul className="people">
        {guests.map((guest) => (
          <li key={guest.email} title={guest.email}>
            <Avatar name={guest.name} /> <span>{guest.name}</span>
            <button
              type="button"
              className="icon"
              aria-label={`Remove ${guest.name}`}
              onClick={() => onChange(guests.filter((other) => other !== guest))}
            >
              <X size={15} />
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
