import { ListPlus, Share2, ThumbsDown, ThumbsUp } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { useResource } from '../../kit/ui/hooks.ts';
import { useSend } from '../../kit/ui/notices.ts';
import { track } from '../../kit/ui/track.ts';
import type { Rating } from '../model.ts';
import type { DescriptionView, WatchView } from '../views.ts';
import { ChannelBadge } from './ChannelBadge.tsx';
import { Comments } from './Comments.tsx';
import { SaveDialog, ShareDialog } from './dialogs.tsx';
import { clock, compact, viewsAndAge } from './format.ts';
import { Player } from './Player.tsx';
import { IconButton } from './parts.tsx';
import { useTransport } from './playback.ts';
import { VideoList } from './VideoList.tsx';

export function Watch({ view }: { view: WatchView }): ReactNode {
  const { id, title } = view.video;
  useEffect(() => track('video_open', { videoId: id, videoTitle: title }), [id, title]);
  return (
    <main className="watch">
      <Stage view={view} />
      <Comments videoId={id} />
      <aside aria-label="Up next">
        <h2>Up next</h2>
        <VideoList videos={view.upNext} layout="rows" />
      </aside>
    </main>
  );
}

/** All that needs the player's clock, kept apart so that a tick does not render the comments again. */
function Stage({ view }: { view: WatchView }): ReactNode {
  const transport = useTransport(view);
  const jumpTo = (seconds: number): void => {
    transport.seek(seconds);
    scrollTo(0, 0);
  };
  return (
    <>
      <Player view={view} transport={transport} />
      <div className="details">
        <h1>{view.video.title}</h1>
        <div className="byline">
          <ChannelBadge channel={view.channel} />
          <Actions view={view} />
        </div>
        <Description view={view} onJump={jumpTo} />
      </div>
    </>
  );
}

function Actions({ view }: { view: WatchView }): ReactNode {
  const videoId = view.video.id;
  const [rating, setRating] = useState(view.rating);
  const [dialog, setDialog] = useState<'share' | 'save'>();
  const send = useSend();
  const close = (): void => setDialog(undefined);
  const rate = async (pressed: NonNullable<Rating>): Promise<void> => {
    const next = pressed === rating ? null : pressed;
    if (!(await send('PUT', `videos/${videoId}/rating`, { rating: next }))) return;
    setRating(next);
    if (next) track(`video_${next}`, { videoId });
  };

  return (
    <div className="actions">
      <div className="rating">
        <IconButton icon={ThumbsUp} label="Like" aria-pressed={rating === 'like'} onClick={() => rate('like')} />
        <span>{compact(view.likes + Number(rating === 'like'))}</span>
        <IconButton
          icon={ThumbsDown}
          label="Dislike"
          aria-pressed={rating === 'dislike'}
          onClick={() => rate('dislike')}
        />
      </div>
      <button type="button" onClick={() => setDialog('share')}>
        <Share2 size={17} /> Share
      </button>
      <button type="button" onClick={() => setDialog('save')}>
        <ListPlus size={18} /> Save
      </button>
      {dialog === 'share' && <ShareDialog onClose={close} />}
      {dialog === 'save' && <SaveDialog videoId={videoId} onClose={close} />}
    </div>
  );
}

function Description({ view, onJump }: { view: WatchView; onJump(seconds: number): void }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const { data } = useResource<DescriptionView>(isOpen ? `videos/${view.video.id}/description` : undefined);
  const toggle = (): void => {
    track(isOpen ? 'description_collapse' : 'description_expand');
    setOpen(!isOpen);
  };

  return (
    <section className="description" aria-label="Description">
      <strong>{data?.facts ?? viewsAndAge(view.video)}</strong>
      <span>{view.summary} </span>
      {data && (
        <div className="full-description">
          {data.paragraphs.map((text) => (
            <p key={text}>{text}</p>
          ))}
          <ul aria-label="Chapters">
            {view.chapters.map(({ title, startSeconds }) => (
              <li key={title}>
                <button type="button" className="link" onClick={() => onJump(startSeconds)}>
                  {clock(startSeconds)}
                </button>{' '}
                {title}
              </li>
            ))}
          </ul>
        </div>
      )}
      <button type="button" className="link" onClick={toggle}>
        {isOpen ? 'Show less' : '...more'}
      </button>
    </section>
  );
}
