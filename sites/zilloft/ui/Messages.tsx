import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { formatDay } from '../../kit/common/dates.ts';
import { Refusal } from '../../kit/ui/Form.tsx';
import { useResource } from '../../kit/ui/hooks.ts';
import { useTitle } from '../../kit/ui/routing.tsx';
import type { MessageView } from '../views.ts';
import { photo } from './format.ts';

export function Messages(): ReactNode {
  const { data, error } = useResource<MessageView[]>('messages');
  useTitle('Messages | Hearthmap');
  return (
    <main className="page narrow stack">
      <h1>Messages</h1>
      <Refusal error={error} />
      {data?.map(({ id, homeId, address, agentName, sentOn, replyBy, phone, text, reply }) => (
        <article key={id} className="panel entry">
          <img src={photo(homeId)} alt="" />
          <div>
            <Link href={`/homes/${homeId}`}>{address}</Link>
            <p className="muted">
              To {agentName} on {formatDay(sentOn)} · Reply by {replyBy.toLowerCase()} {phone}
            </p>
            <p className="prose">{text}</p>
            {reply ? (
              <p className="notice">
                <b>{agentName}:</b> {reply}
              </p>
            ) : (
              <p className="muted">No reply yet</p>
            )}
          </div>
        </article>
      ))}
    </main>
  );
}
