import { SendHorizontal } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { Link, useSearch } from 'wouter';
import { formatDay, formatTime } from '../../kit/common/dates.ts';
import { api } from '../../kit/ui/api.ts';
import { classes } from '../../kit/ui/classes.ts';
import { useSubmission } from '../../kit/ui/forms.ts';
import { useResource } from '../../kit/ui/hooks.ts';
import { setup } from '../../kit/ui/setup.ts';
import type { Conversation, Thread } from '../views.ts';
import { Avatar } from './Avatar.tsx';
import { SearchBox } from './filters.tsx';
import { Heading, Named, Problem } from './parts.tsx';

const shortDay = (day: string): string =>
  formatDay(day, day.startsWith(setup.today.slice(0, 4)) ? { month: 'short', day: 'numeric' } : undefined);

export function Messages({ id }: { id: string | undefined }): ReactNode {
  const { data: threads, reload } = useResource<Thread[]>(`threads?${useSearch()}`);
  return (
    <>
      <Heading title="Messages">
        <SearchBox label="Find a conversation" />
      </Heading>
      <div className="card flush inbox">
        <nav aria-label="Conversations">
          {threads?.map(({ person, last, unread }) => (
            <Link
              key={person.id}
              href={`/messages/${person.id}`}
              className={classes('thread', unread && 'unread')}
              aria-current={person.id === id ? 'page' : undefined}
            >
              <Avatar name={person.name} size={40} />
              <span className="grow">
                <b>{person.name}</b>
                <small>
                  {last.mine && 'You: '}
                  {last.text}
                </small>
              </span>
              <time>{shortDay(last.day)}</time>
            </Link>
          ))}
          {threads?.length === 0 && <p className="empty">No conversation matches.</p>}
        </nav>
        {id ? <Chat key={id} id={id} onChange={reload} /> : <p className="empty">Choose a conversation to read it.</p>}
      </div>
    </>
  );
}

function Chat({ id, onChange }: { id: string; onChange(): void }): ReactNode {
  const { data, error, reload } = useResource<Conversation>(`threads/${id}`);
  const [text, setText] = useState('');
  const sending = useSubmission();
  // Reading and writing both change the list of conversations.
  useEffect(() => {
    if (data) onChange();
  }, [data, onChange]);
  if (!data) return <Problem error={error} />;

  const send = async (): Promise<void> => {
    await api('POST', `threads/${id}`, { text });
    setText('');
    reload();
  };
  return (
    <section className="chat">
      <Named person={data.person} />
      <div className="history">
        <ol>
          {data.messages.map((message) => (
            <li key={message.id} className={classes(message.mine && 'mine')}>
              <small>
                {message.mine ? 'You' : data.person.name} · {shortDay(message.day)}, {formatTime(message.time)}
              </small>
              <p className="prose">{message.text}</p>
            </li>
          ))}
        </ol>
      </div>
      <Problem error={sending.error} />
      <div className="composer">
        <textarea
          rows={2}
          aria-label="Write a message"
          placeholder="Write a message"
          value={text}
          onChange={({ target }) => setText(target.value)}
          onKeyDown={(key) =>
            key.key === 'Enter' && (key.ctrlKey || key.metaKey) && !sending.isBusy && sending.run(send)
          }
        />
        <button
          type="button"
          className="primary"
          aria-label="Send"
          disabled={sending.isBusy}
          onClick={() => sending.run(send)}
        >
          <SendHorizontal size={18} />
        </button>
      </div>
    </section>
  );
}
