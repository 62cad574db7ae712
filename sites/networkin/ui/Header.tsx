import { BriefcaseBusiness, Handshake, House, MessageSquare, Search, Users } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link, useLocation } from 'wouter';
import { Form } from '../../kit/ui/Form.tsx';
import { Avatar } from './Avatar.tsx';
import { useShell } from './shell.ts';

export function Header(): ReactNode {
  const { me, invitations, unread } = useShell();
  const [path, navigate] = useLocation();
  const [query, setQuery] = useState('');
  const links = [
    { href: '/', name: 'Home', icon: <House /> },
    { href: '/people', name: 'People', icon: <Users /> },
    { href: '/network', name: 'Network', icon: <Handshake />, count: invitations },
    { href: '/jobs', name: 'Jobs', icon: <BriefcaseBusiness /> },
    { href: '/messages', name: 'Messages', icon: <MessageSquare />, count: unread },
    { href: '/people/me', name: 'Me', icon: <Avatar look={me.look} size={22} /> },
  ];
  const current = links.findLast(({ href }) => path === href || path.startsWith(`${href}/`));

  return (
    <header className="top">
      <Link href="/" className="brand">
        <svg viewBox="0 0 32 32" width="30" height="30" aria-hidden fill="none" strokeWidth="2.5">
          <path d="M5 4h22v13c0 6-6 10-11 12C11 27 5 23 5 17z" fill="#e39a62" />
          <path d="m9 19 5-6 4 4 5-7" stroke="#0e3837" />
        </svg>
        Guildline
      </Link>
      <Form
        role="search"
        onSubmit={() => {
          navigate(`/people?${new URLSearchParams({ q: query })}`);
          setQuery('');
        }}
      >
        <input placeholder="Search people" value={query} onChange={({ target }) => setQuery(target.value)} />
        <button type="submit" aria-label="Find people">
          <Search />
        </button>
      </Form>
      <nav aria-label="Main">
        {links.map((link) => (
          <Link key={link.href} href={link.href} aria-current={link === current ? 'page' : undefined}>
            {link.icon}
            {link.name}
            {link.count ? <span className="badge">{link.count}</span> : null}
          </Link>
        ))}
      </nav>
    </header>
  );
}
