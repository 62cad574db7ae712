import type { ReactNode } from 'react';
import { formatDay } from '../../kit/common/dates.ts';
import { useNotice } from '../../kit/ui/hooks.ts';
import { NoticeContext } from '../../kit/ui/notices.ts';
import { pageData, setup } from '../../kit/ui/setup.ts';
import type { Content, PageData } from '../model.ts';
import { AlertsPage } from './AlertsPage.tsx';
import { HeatMap } from './HeatMap.tsx';
import { CompanyLinks } from './links.tsx';
import { QuotePage } from './QuotePage.tsx';
import { Screener } from './Screener.tsx';
import { SearchBox } from './SearchBox.tsx';
import { Watchlist } from './Watchlist.tsx';

const SECTIONS = [
  { page: 'screener', label: 'Screener', path: '' },
  { page: 'map', label: 'Heat map', path: 'map.html' },
  { page: 'watchlist', label: 'Watchlist', path: 'watchlist.html' },
  { page: 'alerts', label: 'Alerts', path: 'alerts.html' },
];

export function App(): ReactNode {
  const { userName, content } = pageData<PageData>();
  const [notice, notify] = useNotice();
  return (
    <NoticeContext value={notify}>
      <header className="masthead">
        <a className="brand" href={setup.base}>
          <svg viewBox="0 0 24 24" aria-hidden>
            <path d="M3 5h18M6.5 12h11M10.5 19h3" />
          </svg>
          Sievemark
        </a>
        <nav aria-label="Sections">
          {SECTIONS.map(({ page, label, path }) => (
            <a key={page} href={setup.base + path} aria-current={page === content.page ? 'page' : undefined}>
              {label}
            </a>
          ))}
        </nav>
        <SearchBox />
        <span className="muted">{formatDay(setup.today)}</span>
        <span>{userName}</span>
      </header>
      <main>{pageFor(content)}</main>
      <footer>Prices are in US dollars and are delayed. Nothing on Sievemark is investment advice.</footer>
      {notice && (
        <div className="toast" role="status">
          {notice}
        </div>
      )}
    </NoticeContext>
  );
}

function pageFor(content: Content): ReactNode {
  switch (content.page) {
    case 'screener':
      return <Screener {...content} />;
    case 'quote':
      return <QuotePage quote={content.quote} />;
    case 'map':
      return <HeatMap sectors={content.sectors} />;
    case 'watchlist':
      return <Watchlist table={content.table} />;
    case 'alerts':
      return <AlertsPage initial={content.alerts} />;
    case 'lookup':
      return (
        <>
          <div className="page-head">
            <h1>Symbol lookup</h1>
            <p className="muted">Companies matching “{content.query}”</p>
          </div>
          <div className="panel">
            <CompanyLinks companies={content.matches} />
          </div>
        </>
      );
  }
}
