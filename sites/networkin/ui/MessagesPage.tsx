import { Trash2 } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { Link } from 'wouter';
import { formatDay } from '../../kit/common/dates.ts';
import { classes } from '../../kit/ui/classes.ts';
import { useDebounced } from '../../kit/ui/hooks.ts';
import { useTitle } from '../../kit/ui/routing.tsx';
import type { Thread, ThreadSummary } from '../model.ts';
import { Avatar } from './Avatar.tsx';
import { JobLine } from './JobLine.tsx';
import { Byline } from './members.tsx';
import { ChangeForm } from './parts.tsx';
import { useLive, useShell } from './shell.ts';

const shortDay = (day: string): string => formatDay(day, { month: 'short', day: 'numeric' });

export function MessagesPage({ id }: { id: string | undefined }): ReactNode {
  const [query, setQuery] = useState('');
  const { data, reload } = useLive<ThreadSummary[]>(`threads?q=${encodeURIComponent(useDebounced(query, 150))}`);
  useTitle('Messages | Guildline');

  return (
    <main className="card messages">
      <nav aria-label="Conversations">
        <h1>Messages</h1>
        <input
          placeholder="Search messages or connections"
          value={query}
          onChange={({ target }) => setQuery(target.value)}
        />
        {data?.length === 0 && <p className="empty">No conversation or connection matches.</p>}
        {data?.map(({ member, last, unread }) => (
          <Link
            key={member.id}
            href={`/messages/${member.id}`}
            className={classes('byline', unread && 'unread')}
            aria-current={member.id === id ? 'page' : undefined}
          >
            <Avatar look={member.look} size={42} />
            <div>
              <b>{member.name}</b>
              <p className="muted">{last ? `${last.fromMe ? 'You: ' : ''}${last.text}` : 'Start a conversation'}</p>
            </div>
            {last && <time className="muted">{shortDay(last.day)}</time>}
          </Link>
        ))}
      </nav>
      {id ? (
        <Conversation key={id} id={id} onRead={reload} />
      ) : (
        <p className="empty">Choose a conversation, or search for a connection to start one.</p>
      )}
    </main>
  );
}

function Conversation({ id, onRead }: { id: string; onRead(): void }): ReactNode {
  const { act, change, reloadCounts } = useShell();
  const { data, error } = useLive<Thread>(`threads/${id}`);
  const [text, setText] = useState('');
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    if (!data) return;
    list.current?.scrollTo(0, list.current.scrollHeight);
    onRead();
    reloadCounts();
  }, [data, onRead, reloadCounts]);
  if (!data) return <p className="empty">{error}</p>;

  return (
    <section className="conversation" aria-label={`Conversation with ${data.member.name}`}>
      <Byline member={data.member} size={42} />
      <ol ref={list}>
        {data.messages.map((message) => (
          <li key={message.id} className={classes(message.fromMe && 'mine')}>
            <p className="muted">
              {message.fromMe ? 'You' : data.member.name} · {shortDay(message.day)}
              {message.fromMe && (
                <button
                  type="button"
                  className="icon"
                  aria-label="Delete message"
                  onClick={() => act('DELETE', `messages/${message.id}`)}
                >
                  <Trash2 />
                </button>
              )}
            </p>
            <p className="prose">{message.text}</p>
            {message.job && <JobLine job={message.job} />}
          </li>
        ))}
      </ol>
      {data.isConnected ? (
        <ChangeForm
          className="inline"
          onSubmit={() => change('POST', `threads/${id}`, { text }).then(() => setText(''))}
        >
          <textarea
            rows={2}
            placeholder="Write a message"
            value={text}
            onChange={({ target }) => setText(target.value)}
          />
          <button type="submit" className="button primary">
            Send
          </button>
        </ChangeForm>
      ) : (
        <p className="empty">You can only message your connections.</p>
      )}
    </section>
  );
}
