import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { formatTime } from '../../kit/common/dates.ts';
import { counted } from '../../kit/common/words.ts';
import { useResource } from '../../kit/ui/hooks.ts';
import { Pager } from '../../kit/ui/Pager.tsx';
import { useQuery, useTitle } from '../../kit/ui/routing.tsx';
import type { SearchView } from '../views.ts';
import { feeLabel } from './format.ts';
import { Cover, Picture } from './Picture.tsx';
import { Chip, Empty, Pending, QuerySelect } from './parts.tsx';

const FILTERS = {
  free: 'Free delivery',
  fast: '30 min or less',
  top: 'Rated 4.5+',
  open: 'Open now',
  pickup: 'Offers pickup',
  saved: 'Saved',
};

export function Browse(): ReactNode {
  const [params, set] = useQuery();
  const { data, error } = useResource<SearchView>(`restaurants?${params}`);
  useTitle('Restaurants near you | Forklane');
  if (!data) return <Pending error={error} />;
  const [query, cuisine] = [params.get('q'), params.get('cuisine')];
  return (
    <>
      <h1 className="hello">
        {query ? (
          `Results for “${query}”`
        ) : (
          <>
            What are you <em>hungry</em> for?
          </>
        )}
      </h1>
      <div className="cuisines" role="group" aria-label="Cuisines">
        {data.cuisines.map(({ name, art }) => (
          <Chip key={name} isOn={cuisine === name} onClick={() => set('cuisine', cuisine === name ? '' : name)}>
            <Picture art={art} />
            {name}
          </Chip>
        ))}
      </div>
      <div className="row filters">
        {Object.entries(FILTERS).map(([name, label]) => (
          <Chip key={name} isOn={params.has(name)} onClick={() => set(name, params.has(name) ? '' : '1')}>
            {label}
          </Chip>
        ))}
        <QuerySelect
          name="price"
          label="Price"
          options={[
            ['', 'Any price'],
            ['1', '$'],
            ['2', '$$'],
            ['3', '$$$'],
          ]}
        />
        <QuerySelect
          name="sort"
          label="Sort by"
          options={[
            ['', 'Recommended'],
            ['rating', 'Top rated'],
            ['time', 'Fastest'],
            ['fee', 'Lowest fee'],
          ]}
        />
        {params.size > 0 && (
          <Link href="/" className="link">
            Reset
          </Link>
        )}
        <b className="count">{counted(data.total, 'place')}</b>
      </div>
      {data.total === 0 && <Empty title="Nothing matches that" />}
      <div className="places">
        {data.items.map((place) => (
          <Link key={place.id} href={`/restaurants/${place.id}`} className="place">
            <Cover art={place.art} name={place.name} />
            {!place.isOpen && <span className="tag">Opens {formatTime(place.opens)}</span>}
            <h3>{place.name}</h3>
            <p>
              <b>★ {place.rating.toFixed(1)}</b> ({place.ratingCount}) · {place.cuisine} ·{' '}
              {'$'.repeat(place.priceLevel)}
            </p>
            <p>
              {place.minutes} min ·{' '}
              <span className={place.feeCents ? undefined : 'good'}>{feeLabel(place.feeCents)}</span>
            </p>
            {place.matches.length > 0 && <p>Serves {place.matches.join(', ')}</p>}
          </Link>
        ))}
      </div>
      <Pager page={data.page} pages={data.pages} buttonClass="button" />
    </>
  );
}
