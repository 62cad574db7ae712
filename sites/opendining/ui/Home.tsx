import type { ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import { Refusal } from '../../kit/ui/Form.tsx';
import { useResource } from '../../kit/ui/hooks.ts';
import { useTitle } from '../../kit/ui/routing.tsx';
import type { Listing, Shelf } from '../pages.ts';
import { ListingCard } from './ListingCard.tsx';
import { Picture } from './Picture.tsx';
import { longDay, queryOf, shell, TONIGHT } from './query.ts';
import { SearchBar } from './SearchBar.tsx';

export function Home(): ReactNode {
  useTitle(`Tablenook | Restaurant reservations in ${shell.city}`);
  const [, navigate] = useLocation();
  const { data: shelves, error, reload } = useResource<Shelf[]>('shelves');
  return (
    <>
      <section className="hero">
        <p className="kicker">{longDay(TONIGHT.day)}</p>
        <h1>
          There is a table in {shell.city} <em>with your name on it</em>
        </h1>
        <SearchBar initial={{ ...TONIGHT, q: '' }} onSearch={(wish) => navigate(`/search?${queryOf(wish)}`)} />
      </section>
      <div className="page">
        <nav className="cuisines" aria-label="Cuisines">
          {shell.cuisines.map((cuisine, picture) => (
            <Link key={cuisine} href={`/search?cuisine=${cuisine}`}>
              <Picture of={{ cuisine, picture }} />
              {cuisine}
            </Link>
          ))}
        </nav>
        <Refusal error={error} />
        {shelves?.map(({ title, note, listings }) => (
          <section key={title}>
            <header className="rule">
              <h2>{title}</h2>
              <p className="quiet">{note}</p>
            </header>
            <Cards listings={listings} onFavourite={reload} />
          </section>
        ))}
      </div>
    </>
  );
}

export function Favourites(): ReactNode {
  useTitle('Favorites | Tablenook');
  const { data: listings, error, reload } = useResource<Listing[]>('favourites');
  return (
    <div className="page">
      <header className="rule">
        <h1>Favorites</h1>
        <p className="quiet">With tables for two around seven tonight</p>
      </header>
      <Refusal error={error} />
      {listings?.length === 0 && <p className="empty">Nothing here yet. Press the heart on a restaurant to keep it.</p>}
      <Cards listings={listings ?? []} onFavourite={reload} />
    </div>
  );
}

function Cards({ listings, onFavourite }: { listings: Listing[]; onFavourite(): void }): ReactNode {
  return (
    <div className="cards">
      {listings.map((listing) => (
        <ListingCard key={listing.id} listing={listing} sitting={TONIGHT} onFavourite={onFavourite} />
      ))}
    </div>
  );
}
