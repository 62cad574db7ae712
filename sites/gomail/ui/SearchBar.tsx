import { Search, SlidersHorizontal, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useLocation } from 'wouter';
import { Form } from '../../kit/ui/Form.tsx';
import { useMailbox, useWhere } from './mailbox.ts';
import { IconButton, Popover } from './parts.tsx';

const FIELDS = [
  ['from', 'Sender', 'text'],
  ['to', 'Recipient', 'text'],
  ['subject', 'In the subject', 'text'],
  ['words', 'Anywhere', 'text'],
  ['after', 'On or after', 'date'],
  ['before', 'Before', 'date'],
] as const;

export function SearchBar(): ReactNode {
  const { box, query } = useWhere();
  const { refresh } = useMailbox();
  const [, navigate] = useLocation();
  const [text, setText] = useState(box === 'contacts' ? '' : query);
  const [hasOptions, setHasOptions] = useState(false);
  const search = (wanted: string): void => {
    setText(wanted);
    setHasOptions(false);
    navigate(wanted.trim() ? `/search?${new URLSearchParams({ q: wanted.trim() })}` : '/inbox');
    refresh();
  };

  return (
    <div className="search anchor">
      <Form role="search" onSubmit={() => search(text)}>
        <IconButton icon={Search} label="Search" onClick={() => search(text)} />
        <input
          aria-label="Search mail"
          placeholder="Search mail"
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
        {text && <IconButton icon={X} label="Clear search" onClick={() => search('')} />}
        <IconButton icon={SlidersHorizontal} label="Search options" onClick={() => setHasOptions(!hasOptions)} />
      </Form>
      {hasOptions && (
        <Popover onClose={() => setHasOptions(false)}>
          <Form className="options" onSubmit={(fields) => search(queryOf(fields))}>
            {FIELDS.map(([name, label, type]) => (
              <label key={name} className="field">
                {label}
                <input name={name} type={type} />
              </label>
            ))}
            <label>
              <input type="checkbox" name="has" value="attachment" /> Has an attachment
            </label>
            <label>
              <input type="checkbox" name="is" value="unread" /> Unread
            </label>
            <label>
              <input type="checkbox" name="in" value="anywhere" /> Include Spam and Trash
            </label>
            <button type="submit" className="primary">
              Show results
            </button>
          </Form>
        </Popover>
      )}
    </div>
  );
}

function queryOf(form: FormData): string {
  return [...form]
    .map(([name, entry]) => [name, String(entry).replaceAll('"', '').trim()] as const)
    .filter(([, value]) => value)
    .map(([name, value]) => (name === 'words' ? value : `${name}:${value.includes(' ') ? `"${value}"` : value}`))
    .join(' ');
}
