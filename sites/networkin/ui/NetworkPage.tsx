import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { useTitle } from '../../kit/ui/routing.tsx';
import type { Face, Invitations } from '../model.ts';
import { Byline, MyCard, Suggestions } from './members.tsx';
import { ago } from './parts.tsx';
import { WithdrawDialog } from './profile-dialogs.tsx';
import { useLive, useShell } from './shell.ts';

const TABS = [
  ['received', 'Received'],
  ['sent', 'Sent'],
  ['ignored', 'Ignored'],
] as const;

export function NetworkPage({ tab }: { tab: string | undefined }): ReactNode {
  const { act } = useShell();
  const { data } = useLive<Invitations>('invitations');
  const [withdrawing, setWithdrawing] = useState<Face>();
  const [shown] = TABS.find(([key]) => key === tab) ?? TABS[0];
  const reply = ({ id }: Face, status: string): void => act('PUT', `people/${id}/reply`, { status });
  useTitle('Invitations | Guildline');

  return (
    <div className="columns three">
      <aside>
        <MyCard />
      </aside>
      <main>
        <section className="card">
          <h1>Invitations</h1>
          <nav className="tabs" aria-label="Invitations">
            {TABS.map(([key, name]) => (
              <Link key={key} href={`/network/${key}`} aria-current={key === shown ? 'page' : undefined}>
                {name} {data && `(${data[key].length})`}
              </Link>
            ))}
          </nav>
          {data?.[shown].length === 0 && <p className="empty">No invitations here.</p>}
          <ul className="rows">
            {data?.[shown].map(({ member, note, day }) => (
              <li key={member.id}>
                <Byline member={member}>
                  <p className="muted">Sent {ago(day)}</p>
                  {note && <blockquote>{note}</blockquote>}
                </Byline>
                {shown === 'received' && (
                  <button type="button" className="button quiet" onClick={() => reply(member, 'ignored')}>
                    Ignore
                  </button>
                )}
                {shown === 'sent' ? (
                  <button type="button" className="button" onClick={() => setWithdrawing(member)}>
                    Withdraw
                  </button>
                ) : (
                  <button type="button" className="button" onClick={() => reply(member, 'accepted')}>
                    Accept
                  </button>
                )}
              </li>
            ))}
          </ul>
        </section>
      </main>
      <aside>
        <Suggestions />
      </aside>
      {withdrawing && <WithdrawDialog member={withdrawing} onClose={() => setWithdrawing(undefined)} />}
    </div>
  );
}
