import { Forward, Reply, ReplyAll } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Address } from '../model.ts';
import type { MailView } from '../view-types.ts';
import { Attachment } from './Attachment.tsx';
import { fullTime } from './format.ts';
import { useMailbox } from './mailbox.ts';
import { Prose, Quoted } from './Prose.tsx';
import { Avatar } from './parts.tsx';

const RESPONSES = [
  { kind: 'reply', label: 'Reply', icon: Reply },
  { kind: 'reply-all', label: 'Reply all', icon: ReplyAll },
  { kind: 'forward', label: 'Forward', icon: Forward },
] as const;

export function MailCard({ mail, isLast }: { mail: MailView; isLast: boolean }): ReactNode {
  const { compose, owner } = useMailbox();
  const [isUnfolded, setIsUnfolded] = useState(isLast);
  const { from, to, cc, bcc, files } = mail;
  const line = (field: string, people: Address[]): ReactNode =>
    people.length > 0 && (
      <small>
        {field}: {people.map((person) => (person.email === owner.email ? 'me' : written(person))).join(', ')}
      </small>
    );

  if (!isUnfolded && !isLast) {
    return (
      <button type="button" className="mail folded" aria-expanded={false} onClick={() => setIsUnfolded(true)}>
        <Avatar name={from.name} />
        <span className="who">
          <b>{from.name}</b>
          <small>{mail.body.replace(/\s+/g, ' ').slice(0, 64)}…</small>
        </span>
        <time>{fullTime(mail.atMs)}</time>
      </button>
    );
  }
  return (
    <article className="mail">
      <header>
        <Avatar name={from.name} />
        <div className="who">
          <b>{from.name}</b>
          <small>{from.email}</small>
          {line('To', to)}
          {line('Cc', cc)}
          {line('Bcc', bcc)}
        </div>
        <time>{fullTime(mail.atMs)}</time>
      </header>
      <Prose text={mail.body} />
      <Quoted text={mail.quoted} />
      {files.length > 0 && (
        <div className="files">
          {files.map((file) => (
            <Attachment key={file.id} file={file} />
          ))}
        </div>
      )}
      <footer>
        {RESPONSES.filter(({ kind }) => kind !== 'reply-all' || to.length + cc.length > 1).map(
          ({ kind, label, icon: Icon }) => (
            <button
              key={kind}
              type="button"
              className="plain"
              onClick={() => compose(`response?kind=${kind}&mailId=${mail.id}`)}
            >
              <Icon size={15} /> {label}
            </button>
          ),
        )}
      </footer>
    </article>
  );
}

function written({ name, email }: Address): string {
  return name === email ? email : `${name} <${email}>`;
}
