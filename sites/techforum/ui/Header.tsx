import { Plus, Search } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useDismiss } from '../../kit/ui/hooks.ts';
import { useSend } from '../../kit/ui/notices.ts';
import { track } from '../../kit/ui/track.ts';
import { AskButton } from './AskButton.tsx';
import { Dialog } from './parts.tsx';
import { Avatar, Logo } from './pictures.tsx';
import { hrefOf, view } from './site.ts';

const SECTIONS = { Home: '', Questions: 'questions.html', Topics: 'topics.html', Columns: 'columns.html' };

export function Header(): ReactNode {
  const [query, setQuery] = useState((view.content.kind === 'posts' && view.content.query) || '');
  return (
    <header className="masthead">
      <div>
        <a className="brand" href={hrefOf('')}>
          <Logo /> Ponderlane
        </a>
        <nav aria-label="Sections">
          {Object.entries(SECTIONS).map(([item, page]) => {
            const href = hrefOf(page);
            return (
              <a
                key={item}
                href={href}
                aria-current={location.pathname === href && 'page'}
                onClick={() => track('header_navigation', { item, href })}
              >
                {item}
              </a>
            );
          })}
        </nav>
        <form
          role="search"
          action={hrefOf('search.html')}
          onSubmit={() => track('search', { query, location: 'header' })}
        >
          <input
            name="q"
            required
            autoComplete="off"
            placeholder="Search questions and answers"
            value={query}
            onChange={({ target }) => setQuery(target.value)}
          />
          <button type="submit" aria-label="Search">
            <Search size={17} />
          </button>
        </form>
        <AskButton place="header">
          <Plus size={16} /> Ask
        </AskButton>
        <Account />
      </div>
    </header>
  );
}

function Account(): ReactNode {
  const send = useSend();
  const [isOpen, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  const switchSession = async (): Promise<void> => {
    if (await send('PUT', 'session', { on: !view.signedIn })) location.reload();
  };
  const startLogin = (): void => {
    track('login_click', { location: 'header' });
    setOpen(true);
  };

  if (view.signedIn) {
    return (
      <div className="account">
        <button type="button" aria-label="Account" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          <Avatar member={view.user} />
        </button>
        {isOpen && <AccountMenu onClose={close} onLogOut={switchSession} />}
      </div>
    );
  }
  return (
    <>
      <button type="button" onClick={startLogin}>
        Log in
      </button>
      {isOpen && (
        <Dialog title="Log in" onClose={close}>
          <div className="fields">
            <p>This browser remembers your account.</p>
            <button type="button" className="primary" onClick={switchSession}>
              Continue as {view.user.name}
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}

function AccountMenu({ onClose, onLogOut }: { onClose(): void; onLogOut(): void }): ReactNode {
  return (
    <div ref={useDismiss<HTMLDivElement>(onClose)} className="menu card">
      <strong>{view.user.name}</strong>
      <small>{view.user.headline}</small>
      <a href={hrefOf('activity.html')}>Your activity</a>
      <button type="button" onClick={onLogOut}>
        Log out
      </button>
    </div>
  );
}
