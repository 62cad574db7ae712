import { Anvil, Plus, Search } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link, useLocation } from 'wouter';
import { Form } from '../../kit/ui/Form.tsx';
import { Avatar, Menu, shell } from './parts.tsx';

export function Header(): ReactNode {
  const [, navigate] = useLocation();
  const [q, setQ] = useState('');
  return (
    <header className="top">
      <Link href="/" className="brand">
        <Anvil /> Forgeyard
      </Link>
      <Form role="search" onSubmit={() => navigate(`/?${new URLSearchParams({ q })}`)}>
        <Search />
        <input placeholder="Find a repository" value={q} onChange={(event) => setQ(event.target.value)} />
      </Form>
      <nav>
        <Link href="/">Repositories</Link>
        <Link href="/?starred=1">Stars</Link>
      </nav>
      <Menu
        trigger={
          <>
            <Plus /> Create
          </>
        }
      >
        <small>New issue in</small>
        {shell.repoIds.map((id) => (
          <Link key={id} role="menuitem" href={`/${id}/issues/new`}>
            {id}
          </Link>
        ))}
      </Menu>
      <span className="row">
        <Avatar handle={shell.me} size={28} /> {shell.me}
      </span>
    </header>
  );
}
