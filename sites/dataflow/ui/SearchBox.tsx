import { Search } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { capitalized } from '../../kit/common/words.ts';
import { Form } from '../../kit/ui/Form.tsx';
import { useDebounced, useDismiss, useResource } from '../../kit/ui/hooks.ts';
import { track } from '../../kit/ui/track.ts';
import type { Link } from '../model.ts';
import { useShell } from './shell.ts';

export function SearchBox(): ReactNode {
  const [text, setText] = useState('');
  const [isOpen, setOpen] = useState(false);
  const query = useDebounced(text.trim(), 250);
  useEffect(() => {
    if (query) track('search', { query });
  }, [query]);

  return (
    <Form
      role="search"
      className="search anchor"
      onSubmit={() => {
        setOpen(true);
        if (text.trim()) track('search', { query: text.trim(), method: 'enter' });
      }}
    >
      <Search size={16} />
      <input
        placeholder="Search accounts, reports and quarters"
        maxLength={100}
        value={text}
        onClick={() => setOpen(true)}
        onChange={({ target }) => {
          setText(target.value);
          setOpen(true);
        }}
      />
      {isOpen && query && <Results query={query} onClose={() => setOpen(false)} />}
    </Form>
  );
}

function Results({ query, onClose }: { query: string; onClose(): void }): ReactNode {
  const { open } = useShell();
  const { data: links } = useResource<Link[]>(`search?q=${encodeURIComponent(query)}`);
  return (
    <section ref={useDismiss(onClose)} className="popover" aria-label="Search results">
      {links?.length === 0 && <p className="empty">Nothing matches “{query}”.</p>}
      {links?.map((link) => (
        <button
          key={link.id}
          type="button"
          className="entry"
          onClick={() => {
            onClose();
            open(link, 'Search result');
          }}
        >
          {link.title} <small>{capitalized(link.kind)}</small>
        </button>
      ))}
    </section>
  );
}
