import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { api } from '../../kit/ui/api.ts';
import { Refusal } from '../../kit/ui/Form.tsx';
import { useHighlight, useSubmission } from '../../kit/ui/forms.ts';
import { useDebounced, useResource } from '../../kit/ui/hooks.ts';
import type { Contact, State } from '../model.ts';
import { Avatar } from './parts.tsx';

interface Entry {
  guests: Contact[];
  /** What has been typed, and is not yet a guest. */
  text: string;
}

const ADDRESS = /^[^\s,;<]+@[^\s,;]+\.\w{2,}$/;

/** The guests, with whoever is typed: addresses, and names that fit one contact. Anything else is refused. */
export async function withTyped({ guests, text }: Entry): Promise<Contact[]> {
  const parts = text
    .split(/[,;]|(?<=@\S+)\s+/)
    .map((part) => (/<(.+)>/.exec(part)?.[1] ?? part).trim().toLowerCase())
    .filter(Boolean);
  const all = [...guests];
  for (const part of parts) {
    const known = await api<Contact[]>('GET', `contacts?${new URLSearchParams({ q: part })}`);
    const [guest, rival] = ADDRESS.test(part)
      ? [known.find(({ email }) => email === part) ?? { name: part, email: part }]
      : known;
    if (!guest) throw new Error(`“${part}” is neither a contact nor an email address.`);
    if (rival) throw new Error(`More than one contact fits “${part}”. Choose one from the list.`);
    if (all.every(({ email }) => email !== guest.email)) all.push(guest);
  }
  return all;
}

export function GuestPicker(props: { entry: Entry; onChange(entry: Entry): void; children: ReactNode }): ReactNode {
  const { entry, onChange } = props;
  const { guests, text } = entry;
  const { error, run } = useSubmission();
  const isSeveral = /[,;]|@\S+\s+\S/.test(text);
  const typed = text.trim().toLowerCase();
  const query = useDebounced(isSeveral ? '' : typed, 150);
  const { data } = useResource<State['contacts']>(query ? `contacts?${new URLSearchParams({ q: query })}` : undefined);
  const known = typed && typed === query ? (data ?? []) : [];
  const isAddress = ADDRESS.test(typed);
  const byAddress = known.find(({ email }) => email === typed) ?? {
    name: typed,
    email: typed,
    role: 'Invite by email',
  };
  const options = (isAddress ? [byAddress] : known).filter(({ email }) =>
    guests.every((guest) => guest.email !== email),
  );
  const add = (guest: Contact): void => onChange({ guests: [...guests, guest], text: '' });
  const addTyped = async (): Promise<void> => onChange({ guests: await withTyped(entry), text: '' });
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
          onChange={({ target }) => onChange({ guests, text: target.value })}
          onKeyDown={(key) => {
            highlight.onKeyDown(key);
            if (key.key !== 'Enter' || key.defaultPrevented) return;
            key.preventDefault();
            run(addTyped);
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
      <Refusal error={typed ? error : undefined} />
      {!typed && guests.length === 0 && <small>Guests get an invitation when you save.</small>}
      <ul className="people">
        {guests.map((guest) => (
          <li key={guest.email} title={guest.email}>
            <Avatar name={guest.name} /> <span>{guest.name}</span>
            <button
              type="button"
              className="icon"
              aria-label={`Remove ${guest.name}`}
              onClick={() => onChange({ guests: guests.filter((other) => other !== guest), text })}
            >
              <X size={15} />
            </button>
          </li>
        ))}
      </ul>
      {props.children}
    </section>
  );
}
