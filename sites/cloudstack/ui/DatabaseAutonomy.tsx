import { Bot, SendHorizontal, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { api, messageOf } from '../../kit/ui/api.ts';
import { Form } from '../../kit/ui/Form.tsx';
import { track } from '../../kit/ui/track.ts';
import type { ChatMessage, Screen } from '../model.ts';
import { DataTable } from './DataTable.tsx';

export function DatabaseAutonomy({ databases, chat }: Extract<Screen, { name: 'das' }>): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const [messages, setMessages] = useState(chat);
  const table = {
    title: 'Monitored databases',
    headings: ['Database', 'Engine', 'Region', 'CPU', 'Connections', 'Slow queries'],
    rows: databases.map((row) => [
      row.id,
      row.engine,
      row.region,
      `${row.cpuPercent}%`,
      `${row.connections}`,
      `${row.slowQueries}`,
    ]),
  };
  return (
    <>
      <h1>Database Autonomy (DAS)</h1>
      <section className="panel banner">
        <Bot size={40} />
        <p>
          <b>Ask instead of digging.</b> The DAS agent reads your metrics and answers in plain words.
        </p>
        <button type="button" id="open-chat-btn" className="primary" onClick={() => setOpen(true)}>
          Chat with the agent
        </button>
      </section>
      <h2>{table.title}</h2>
      <DataTable table={table} />
      {isOpen ? (
        <Chat messages={messages} onMessages={setMessages} onClose={() => setOpen(false)} />
      ) : (
        <button type="button" id="das-agent-toggle" aria-label="DAS agent" onClick={() => setOpen(true)}>
          <Bot size={26} />
        </button>
      )}
    </>
  );
}

interface ChatProps {
  messages: ChatMessage[];
  onMessages(messages: ChatMessage[]): void;
  onClose(): void;
}

function Chat({ messages, onMessages, onClose }: ChatProps): ReactNode {
  const [text, setText] = useState('');
  const [error, setError] = useState('');
  const send = (): void => {
    if (!text.trim()) return;
    track('input', { elementId: 'chat-input', valueLength: text.length, value: text.slice(0, 50) });
    setText('');
    setError('');
    api<ChatMessage[]>('POST', 'chat', { text }).then(onMessages, (refusal: unknown) => setError(messageOf(refusal)));
  };
  return (
    <section className="chat" aria-label="DAS agent">
      <h2>
        <Bot size={18} /> DAS agent
      </h2>
      <button type="button" className="close" aria-label="Close chat" onClick={onClose}>
        <X size={16} />
      </button>
      <div role="log">
        <div>
          {messages.length === 0 && <small>Ask about status, storage or slow queries.</small>}
          {messages.map((message) => (
            <p key={message.id} className={message.from}>
              {message.text}
            </p>
          ))}
          {error && <p className="problem">{error}</p>}
        </div>
      </div>
      <Form onSubmit={send}>
        <input
          id="chat-input"
          autoFocus
          autoComplete="off"
          placeholder="Message the agent"
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
        <button type="submit" id="send-btn" className="primary" aria-label="Send">
          <SendHorizontal size={16} />
        </button>
      </Form>
    </section>
  );
}
