import { Check } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useSend } from '../../kit/ui/notices.ts';
import { track } from '../../kit/ui/track.ts';
import type { Channel } from '../model.ts';
import { address, counted } from './format.ts';
import { Avatar, ConfirmButton } from './parts.tsx';

/** A channel's name and size, with its subscribe button. */
export function ChannelBadge({ channel, withAbout }: { channel: Channel; withAbout?: boolean }): ReactNode {
  const { id, name, about, subscribers } = channel;
  const [isSubscribed, setSubscribed] = useState(channel.subscribed);
  const send = useSend();
  const subscribe = async (on: boolean): Promise<void> => {
    if (!(await send('PUT', `channels/${id}/subscription`, { on }))) return;
    setSubscribed(on);
    if (on) track('channel_subscribe', { channelId: id, channelName: name });
  };

  return (
    <div className="channel-badge">
      <Avatar name={name} />
      <div>
        <a href={address({ channel: id })}>{name}</a>
        <p className="soft">{counted(subscribers + Number(isSubscribed), 'subscriber')}</p>
        {withAbout && <p>{about}</p>}
      </div>
      {isSubscribed ? (
        <ConfirmButton question={`Unsubscribe from ${name}?`} verb="Unsubscribe" onConfirm={() => subscribe(false)}>
          <Check size={16} /> Subscribed
        </ConfirmButton>
      ) : (
        <button type="button" className="primary" onClick={() => subscribe(true)}>
          Subscribe
        </button>
      )}
    </div>
  );
}
