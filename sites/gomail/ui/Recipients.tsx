import { X } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useId } from 'react';
import { classes } from '../../kit/ui/classes.ts';
import { useHighlight } from '../../kit/ui/forms.ts';
import { useDebounced, useResource } from '../../kit/ui/hooks.ts';
import type { Address, Contact } from '../model.ts';
import { Avatar } from './parts.tsx';

export interface Entry {
  chips: Address[];
  /** What has been typed and is not yet a chip. */
  text: string;
}

const isAddress = (text: string): boolean => /^[^\s@]+@[^\s@]+\.[^\s@]{2,}$/.test(text);

/** The chips, with whatever has been typed as further ones. */
export function settled({ chips, text }: Entry): Address[] {
  const typed = text
    .split(/[,;]/)
    .map((part) => (/<(.+)>/.exec(part)?.[1] ?? part).trim().toLowerCase())
    .filter(Boolean)
    .map((email) => ({ name: email, email }));
  return [...chips, ...typed].filter(({ email }, index, all) => all.findIndex((one) => one.email === email) === index);
}

interface Props {
  label: string;
  entry: Entry;
  autoFocus?: boolean;
  onChange(entry: Entry): void;
  children?: ReactNode;
}

export function Recipients({ label, entry, autoFocus, onChange, children }: Props): ReactNode {
  const { chips, text } = entry;
  const id = useId();
  const typed = text.trim();
  const query = useDebounced(isAddress(typed) ? '' : typed, 100);
  const { data = [] } = useResource<Pick<Contact, 'name' | 'email' | 'note'>[]>(
    query ? `contacts?${new URLSearchParams({ q: query })}` : undefined,
  );
  const offers = query === typed ? data.filter(({ email }) => !chips.some((chip) => chip.email === email)) : [];
  const choose = (contact: Address): void => onChange({ chips: [...chips, contact], text: '' });
  const highlight = useHighlight(offers, choose);
  const commit = (): void => {
    const named = offers.find(({ name }) => name.toLowerCase() === typed.toLowerCase());
    if (named) choose(named);
    else if (text) onChange({ chips: settled(entry), text: '' });
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    highlight.onKeyDown(event);
    if (event.defaultPrevented) return;
    if (event.key === 'Backspace' && !text) onChange({ chips: chips.slice(0, -1), text });
    if (['Enter', ',', ';'].includes(event.key) || (event.key === ' ' && isAddress(typed))) {
      event.preventDefault();
      commit();
    }
  };

  return (
    <div className="recipients anchor">
      <label htmlFor={id}>{label}</label>
      <div className="chips">
        {chips.map(({ name, email }) => (
          <span key={email} className={classes('chip', !isAddress(email) && 'malformed')} title={email}>
            {name}
            <button
              type="button"
              aria-label={`Remove ${name}`}
              onClick={() => onChange({ chips: chips.filter((chip) => chip.email !== email), text })}
            >
              <X size={12} />
            </button>
          </span>
        ))}
        <input
          id={id}
          role="combobox"
          aria-expanded={offers.length > 0}
          autoComplete="off"
          autoFocus={autoFocus}
          value={text}
          onChange={({ target }) => onChange({ chips, text: target.value })}
          onKeyDown={onKeyDown}
          onBlur={commit}
        />
      </div>
      {children}
      {offers.length > 0 && (
        // The field keeps the focus, or a half-typed name would become a chip before the click.
        <div className="popover" role="listbox" aria-label="Contacts" onMouseDown={(event) => event.preventDefault()}>
          {offers.map((contact, index) => (
            <div
              key={contact.email}
              role="option"
              aria-selected={index === highlight.index}
              onClick={() => choose(contact)}
            >
              <Avatar name={contact.name} />
              <span className="who">
                <b>{contact.name}</b>
                <small>{contact.email}</small>
              </span>
              <small>{contact.note}</small>
            </div>
          ))}
        </div>
      )}
    </div>
  );
}
