import { ArrowUpToLine, Image, RotateCw, SearchX } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react';
import { track } from '../../kit/ui/track.ts';
import type { FeedView } from '../model.ts';
import { useActions, useLiveResource } from './actions.ts';
import { CHANNELS } from './constants.ts';
import { counted } from './format.ts';
import { Masonry, type OpenNote } from './Masonry.tsx';
import { AuthorLink, Profile } from './People.tsx';
import { type Place, queryString } from './place.ts';

export function Feed({ place, onOpen }: { place: Place; onOpen: OpenNote }): ReactNode {
  const { go, revision } = useActions();
  const [graphicOnly, setGraphicOnly] = useState(false);
  const [round, setRound] = useState(0);
  const { q: query = '', shelf, channel, author } = place;
  const path = `feed${queryString({ q: query, shelf, channel, author, graphicOnly: `${graphicOnly}`, round: `${round}` })}`;
  const { data: feed, error } = useLiveResource<FeedView>(path, revision);
  const visibleCount = feed?.cards.length ?? 0;

  const isReady = feed !== undefined;
  const announce = useEffectEvent(() => track('bluebook_ready', { notesCount: visibleCount, query }));
  useEffect(() => {
    if (isReady) announce();
  }, [isReady]);

  const shownPath = useRef(path);
  useEffect(() => {
    if (shownPath.current !== path) scrollTo(0, 0);
    shownPath.current = path;
  }, [path]);

  const switchTo = (name: string | undefined): void => {
    track('channel_switch', { channel: name ?? 'All' });
    go({ ...place, channel: name });
  };
  const toggleGraphicOnly = (): void => {
    track('filter_toggle', { filter: 'graphic_only', enabled: !graphicOnly });
    setGraphicOnly(!graphicOnly);
  };
  const refresh = (): void => {
    track('feed_refresh', { query, graphicOnly, visibleCount });
    setRound(round + 1);
  };

  return (
    <main>
      {feed?.profile && <Profile author={feed.profile} />}
      {(query || shelf) && <h1>{query ? `Results for “${query}”` : shelf}</h1>}
      {feed?.people.map((person) => (
        <p key={person.id} className="person">
          <AuthorLink author={person} /> <small>has not posted a note yet</small>
        </p>
      ))}
      <div className="channels">
        <div role="tablist" aria-label="Channels">
          {[undefined, ...CHANNELS].map((name) => (
            <button
              key={name ?? ''}
              type="button"
              role="tab"
              aria-selected={name === channel}
              onClick={() => switchTo(name)}
            >
              {name ?? 'All'}
            </button>
          ))}
        </div>
        {feed && <small>{counted(visibleCount, graphicOnly ? 'picture note' : 'note')}</small>}
      </div>
      {feed && <Masonry cards={feed.cards} source={query ? 'search' : 'feed'} onOpen={onOpen} />}
      {(error || (feed && visibleCount === 0)) && (
        <p className="empty">
          <SearchX /> {error ?? 'No notes here. Try another channel or other words.'}
        </p>
      )}
      <div className="floating">
        <button type="button" title="Back to top" onClick={() => scrollTo(0, 0)}>
          <ArrowUpToLine />
        </button>
        <button type="button" title="Picture notes only" aria-pressed={graphicOnly} onClick={toggleGraphicOnly}>
          <Image />
        </button>
        <button type="button" title="Reload" onClick={refresh}>
          <RotateCw />
        </button>
      </div>
    </main>
  );
}
