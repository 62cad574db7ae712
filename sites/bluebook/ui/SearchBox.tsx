import { History, Search, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Form } from '../../kit/ui/Form.tsx';
import { useDismiss, useResource } from '../../kit/ui/hooks.ts';
import { track } from '../../kit/ui/track.ts';
import { useActions } from './actions.ts';
import { MAX_QUERY_CHARACTERS } from './constants.ts';

export function SearchBox({ query }: { query: string }): ReactNode {
  const { search, go } = useActions();
  const [text, setText] = useState(query);
  const [showsRecent, setShowsRecent] = useState(false);

  const submit = (words: string, location: string): void => {
    setShowsRecent(false);
    if (words) search(words, location);
    else if (query) go({});
  };
  const clear = (): void => {
    track('search_clear', { previousQuery: text });
    setText('');
    if (query) go({});
  };

  return (
    <Form className="search" role="search" onSubmit={() => submit(text.trim(), 'header')}>
      <input
        placeholder="Search notes, tags and people"
        maxLength={MAX_QUERY_CHARACTERS}
        value={text}
        onChange={({ target }) => setText(target.value)}
        onClick={() => setShowsRecent(true)}
      />
      {text && (
        <button type="button" aria-label="Clear" onClick={clear}>
          <X />
        </button>
      )}
      <button type="submit" aria-label="Search">
        <Search />
      </button>
      {showsRecent && !text && (
        <RecentSearches onPick={(words) => submit(words, 'recent')} onDismiss={() => setShowsRecent(false)} />
      )}
    </Form>
  );
}

function RecentSearches({ onPick, onDismiss }: { onPick(words: string): void; onDismiss(): void }): ReactNode {
  const { data: searches = [] } = useResource<string[]>('searches');
  return (
    <div className="popover recent" ref={useDismiss<HTMLDivElement>(onDismiss)}>
      <small>Recent searches</small>
      {searches.map((words) => (
        <button key={words} type="button" onClick={() => onPick(words)}>
          <History /> {words}
        </button>
      ))}
    </div>
  );
}
