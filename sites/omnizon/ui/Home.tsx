import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useResource } from '../../kit/ui/hooks.ts';
import { useTitle } from '../../kit/ui/routing.tsx';
import type { HomeView } from '../views.ts';
import { searchPath } from './forms.ts';
import { Picture } from './Picture.tsx';
import { Pending, Shelf } from './parts.tsx';

export function Home(): ReactNode {
  const { data, error } = useResource<HomeView>('home');
  useTitle('Parcelwood: everyday things, well packed');
  if (!data) return <Pending error={error} />;
  return (
    <>
      <section className="hero">
        <div>
          <h1>Good gear for desk, kitchen and trail</h1>
          <p>Free standard delivery from $35, and 30 days to change your mind.</p>
          <Link href={searchPath({ deals: '1' })} className="button primary">
            See what is marked down
          </Link>
        </div>
        {data.categories.slice(3, 6).map(({ name, look }) => (
          <Picture key={name} look={look} />
        ))}
      </section>
      <section className="panel categories">
        {data.categories.map(({ name, look }) => (
          <Link key={name} href={searchPath({ category: name })}>
            <Picture look={look} />
            {name}
          </Link>
        ))}
      </section>
      {data.shelves.map((shelf) => (
        <Shelf key={shelf.name} {...shelf} />
      ))}
    </>
  );
}
