import { Aperture, History, House, ListVideo, type LucideIcon, Rss, Search, ThumbsUp } from 'lucide-react';
import type { ReactNode, SubmitEvent } from 'react';
import { useNotice } from '../../kit/ui/hooks.ts';
import { NoticeContext } from '../../kit/ui/notices.ts';
import { pageData, setup } from '../../kit/ui/setup.ts';
import { track } from '../../kit/ui/track.ts';
import type { PageData } from '../views.ts';
import { Browse } from './Browse.tsx';
import { address } from './format.ts';
import { Avatar } from './parts.tsx';
import { Watch } from './Watch.tsx';

const { userName, playlists, view } = pageData<PageData>();

export function App(): ReactNode {
  const [notice, notify] = useNotice();
  return (
    <NoticeContext value={notify}>
      <header className="masthead">
        <a className="brand" href={setup.base}>
          <Aperture size={26} /> Flickerwell
        </a>
        <form role="search" action={setup.base} onSubmit={trackSearch}>
          <input
            name="q"
            type="search"
            placeholder="Search videos"
            autoComplete="off"
            required
            defaultValue={view.kind === 'results' ? view.query : ''}
          />
          <button type="submit" aria-label="Search">
            <Search size={18} />
          </button>
        </form>
        <span className="account">
          {userName} <Avatar name={userName} />
        </span>
      </header>
      {view.kind === 'watch' ? (
        <Watch view={view} />
      ) : (
        <div className="browse">
          <Guide />
          <main>
            <Browse view={view} />
          </main>
        </div>
      )}
      {notice && (
        <p role="status" className="toast">
          {notice}
        </p>
      )}
    </NoticeContext>
  );
}

function trackSearch({ currentTarget }: SubmitEvent<HTMLFormElement>): void {
  track('search_submit', { query: String(new FormData(currentTarget).get('q')).trim() });
}

function Guide(): ReactNode {
  const current = view.kind === 'list' ? view.id : view.kind;
  const entry = (id: string, name: string, Icon: LucideIcon): ReactNode => (
    <a key={id} href={id === 'feed' ? setup.base : address({ list: id })} aria-current={id === current && 'page'}>
      <Icon size={19} /> {name}
    </a>
  );
  return (
    <nav className="guide" aria-label="Guide">
      {entry('feed', 'Home', House)}
      {entry('subscriptions', 'Subscriptions', Rss)}
      {entry('history', 'History', History)}
      {entry('liked', 'Liked videos', ThumbsUp)}
      <h2>Playlists</h2>
      {playlists.map(({ id, name }) => entry(id, name, ListVideo))}
    </nav>
  );
}
