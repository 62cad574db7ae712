import type { ReactNode } from 'react';
import { useSend } from '../../kit/ui/notices.ts';
import { setup } from '../../kit/ui/setup.ts';
import type { Order } from '../model.ts';
import type { View, WatchView } from '../views.ts';
import { ChannelBadge } from './ChannelBadge.tsx';
import { ORDERS, TOPICS } from './constants.ts';
import { address, counted, hueOf } from './format.ts';
import { ConfirmButton } from './parts.tsx';
import { VideoList } from './VideoList.tsx';

/** Every page but a video's own. */
export function Browse({ view }: { view: Exclude<View, WatchView> }): ReactNode {
  switch (view.kind) {
    case 'feed':
      return (
        <>
          <nav className="chips" aria-label="Topics">
            <a href={setup.base} aria-current={!view.topic}>
              All
            </a>
            {TOPICS.map((topic) => (
              <a key={topic} href={address({ topic })} aria-current={topic === view.topic}>
                {topic}
              </a>
            ))}
          </nav>
          <VideoList videos={view.videos} layout="grid" />
        </>
      );
    case 'results':
      return (
        <>
          <h1>
            {counted(view.videos.length, 'result')} for “{view.query}”
          </h1>
          <OrderChips orders={ORDERS} current={view.order} query={{ q: view.query }} />
          <VideoList videos={view.videos} layout="rows" />
        </>
      );
    case 'channel':
      return (
        <>
          <h1 className="banner" style={{ backgroundColor: `hsl(${hueOf(view.channel.name)} 42% 30%)` }}>
            {view.channel.name}
          </h1>
          <ChannelBadge channel={view.channel} withAbout />
          <OrderChips orders={ORDERS.slice(1)} current={view.order} query={{ channel: view.channel.id }} />
          <VideoList videos={view.videos} layout="grid" />
        </>
      );
    case 'list':
      return (
        <>
          <header className="list-heading">
            <h1>{view.name}</h1>
            <span className="soft">{counted(view.videos.length, 'video')}</span>
            {view.id !== 'liked' && <DiscardList id={view.id} name={view.name} />}
          </header>
          <VideoList videos={view.videos} layout="rows" />
        </>
      );
    case 'subscriptions':
      return (
        <>
          <h1>Subscriptions</h1>
          {view.channels.length === 0 && <p className="empty">Channels that you subscribe to will be listed here.</p>}
          {view.channels.map((channel) => (
            <section key={channel.id} className="subscription" aria-label={channel.name}>
              <ChannelBadge channel={channel} withAbout />
            </section>
          ))}
        </>
      );
    case 'missing':
      return <p className="empty">This page is not available. Try a search instead.</p>;
  }
}

interface OrderProps {
  orders: readonly Order[];
  current: Order;
  query: Record<string, string>;
}

function OrderChips({ orders, current, query }: OrderProps): ReactNode {
  return (
    <nav className="chips" aria-label="Order">
      {orders.map((order) => (
        <a key={order} href={address({ ...query, order })} aria-current={order === current}>
          {order}
        </a>
      ))}
    </nav>
  );
}

function DiscardList({ id, name }: { id: string; name: string }): ReactNode {
  const send = useSend();
  const [verb, noun, path] = id === 'history' ? ['Clear', id, id] : ['Delete', 'playlist', `playlists/${id}`];
  const discard = async (): Promise<void> => {
    if (await send('DELETE', path)) location.assign(setup.base);
  };
  return (
    <ConfirmButton question={`${verb} “${name}”?`} verb={verb} onConfirm={discard}>
      {verb} {noun}
    </ConfirmButton>
  );
}
