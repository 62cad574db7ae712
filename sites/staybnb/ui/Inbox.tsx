import { ChevronLeft } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { formatDay } from '../../kit/common/dates.ts';
import type { Paged } from '../../kit/lists.ts';
import { api } from '../../kit/ui/api.ts';
import { Form } from '../../kit/ui/Form.tsx';
import { useSubmission } from '../../kit/ui/forms.ts';
import { useDebounced, useResource } from '../../kit/ui/hooks.ts';
import type { ThreadView } from '../model.ts';
import { goTo } from './address.ts';
import { Entry, Pages, Photo, Problem } from './parts.tsx';

export function Inbox({ page }: { page: number }): ReactNode {
  const [typed, setTyped] = useState<{ q: string; page: number }>();
  const query = useDebounced(
    new URLSearchParams({ q: typed?.q ?? '', page: String(typed?.page ?? page) }).toString(),
    200,
  );
  const { data } = useResource<Paged<ThreadView>>(`inbox?${query}`);
  return (
    <main className="page">
      <div className="spread">
        <h1>Inbox</h1>
        <Entry label="Find a conversation" onChange={({ target }) => setTyped({ q: target.value, page: 1 })} />
      </div>
      {data?.total === 0 && <p className="empty">No conversation matches.</p>}
      {data?.items.map(({ stay, host, messages: [last] }) => (
        <a key={stay.id} className="trip summary thread" href={`#inbox/${stay.id}`}>
          <Photo stay={stay} />
          <div>
            <b>
              {host} · {stay.title}, {stay.place}
            </b>
            <p className="soft">{last?.text}</p>
          </div>
          <small>{last && formatDay(last.day)}</small>
        </a>
      ))}
      {data && (
        <Pages
          {...data}
          onTurn={(next) => (typed ? setTyped({ ...typed, page: next }) : goTo('inbox', { page: next }))}
        />
      )}
    </main>
  );
}

export function Thread({ id }: { id: string }): ReactNode {
  const path = `stays/${encodeURIComponent(id)}/messages`;
  const { data: thread, error, set } = useResource<ThreadView>(path);
  const [text, setText] = useState('');
  const sending = useSubmission();
  if (!thread) return <Problem error={error} />;
  const { stay, host, messages } = thread;
  const send = async (): Promise<void> => {
    set(await api<ThreadView>('POST', path, { text }));
    setText('');
  };
  return (
    <main className="page narrow stack">
      <a className="crumb" href="#inbox">
        <ChevronLeft size={15} /> All conversations
      </a>
      <h1>{host}</h1>
      <p className="soft">
        Host of{' '}
        <a className="plain" href={`#stay/${stay.id}`}>
          {stay.title}
        </a>
        , {stay.place}. Hosts take a day or so to reply.
      </p>
      <div role="log" className="stack">
        {messages.map((message) => (
          <div key={message.id} className={`bubble ${message.from}`}>
            <small>
              {message.from === 'host' ? host : 'You'} · {formatDay(message.day)}
            </small>
            <p>{message.text}</p>
          </div>
        ))}
      </div>
      <Form className="stack" onSubmit={() => sending.run(send)}>
        <textarea aria-label="Message" rows={3} value={text} onChange={({ target }) => setText(target.value)} />
        <Problem error={sending.error} />
        <button type="submit" className="primary" disabled={sending.isBusy}>
          Send
        </button>
      </Form>
    </main>
  );
}
