import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { Refusal } from '../../kit/ui/Form.tsx';
import { useResource } from '../../kit/ui/hooks.ts';
import { useTitle } from '../../kit/ui/routing.tsx';
import type { FrontView } from '../views.ts';
import { photo } from './format.ts';
import { CardGrid } from './HomeCard.tsx';
import { SearchBox } from './SearchBox.tsx';

export function Front(): ReactNode {
  const { data, error, reload } = useResource<FrontView>('front');
  useTitle('Hearthmap: homes for sale');
  return (
    <main>
      <section className="hero">
        <div>
          <h1>Find the street you will call home</h1>
          <p>See every listing on the map, work out the monthly cost, and book a tour.</p>
          <SearchBox />
        </div>
        {data?.newest[0] && <img src={photo(data.newest[0].id)} alt="" />}
      </section>
      <Refusal error={error} />
      {data && (
        <div className="page">
          <h2>Browse by city</h2>
          <div className="cities">
            {data.cities.map(({ id, name, count, coverId }) => (
              <Link key={id} href={`/city/${id}`}>
                <img src={photo(coverId)} alt="" />
                <strong>{name}</strong> <span className="muted">{count} homes</span>
              </Link>
            ))}
          </div>
          {data.recent.length > 0 && (
            <>
              <h2>Recently viewed</h2>
              <CardGrid homes={data.recent} onSaved={reload} />
            </>
          )}
          <h2>Just listed</h2>
          <CardGrid homes={data.newest} onSaved={reload} />
        </div>
      )}
    </main>
  );
}
