import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { counted } from '../../kit/common/words.ts';
import { useResource } from '../../kit/ui/hooks.ts';
import { useTitle } from '../../kit/ui/routing.tsx';
import type { SearchView, Tile } from '../views.ts';
import { AddToCart } from './AddToCart.tsx';
import { Facets } from './Facets.tsx';
import { useFilters } from './forms.ts';
import { Picture } from './Picture.tsx';
import { Delivery, Pager, Pending, Price, Rating } from './parts.tsx';

export function Results(): ReactNode {
  const [params, refine] = useFilters();
  const { data, error } = useResource<SearchView>(`search?${params}`);
  const subject = params.get('q') ?? params.get('category') ?? params.get('department');
  useTitle(`${subject ?? 'All products'} | Parcelwood`);
  if (!data) return <Pending error={error} />;

  return (
    <div className="results">
      <Facets facets={data.facets} />
      <div>
        <div className="row spread">
          <h1>
            {counted(data.total, 'result')} {subject && `for “${subject}”`}
          </h1>
          <select
            aria-label="Sort by"
            value={params.get('sort') ?? ''}
            onChange={({ target }) => refine({ sort: target.value })}
          >
            <option value="">Featured</option>
            <option value="price-asc">Price: low to high</option>
            <option value="price-desc">Price: high to low</option>
            <option value="rating">Customer rating</option>
          </select>
        </div>
        {data.total === 0 && <p className="panel">Nothing matches. Try fewer words, or clear a filter.</p>}
        {data.sponsored.map((tile) => (
          <Result key={`ad-${tile.id}`} tile={tile} sponsored />
        ))}
        {data.items.map((tile) => (
          <Result key={tile.id} tile={tile} />
        ))}
        <Pager page={data.page} pages={data.pages} onPage={(page) => refine({ page })} />
      </div>
    </div>
  );
}

function Result({ tile, sponsored }: { tile: Tile; sponsored?: boolean }): ReactNode {
  const href = `/products/${tile.id}`;
  const color = tile.colors[0]?.name ?? '';
  return (
    <article className="result">
      <Link href={href} aria-hidden tabIndex={-1}>
        <Picture look={tile.look} />
      </Link>
      <div>
        {sponsored && <small className="muted">Sponsored</small>}
        <h2>
          <Link href={href}>{tile.title}</Link>
        </h2>
        <Rating tile={tile} />
        <Price tile={tile} />
        <Delivery tile={tile} />
      </div>
      <div className="stack">
        <p className="muted">
          {color} and {tile.colors.length - 1} more{' '}
          {tile.colors.map(({ name, hex }) => (
            <i key={name} className="dot" style={{ background: hex }} />
          ))}
        </p>
        {tile.sizes.length > 0 ? (
          <Link href={href} className="button">
            See options
          </Link>
        ) : (
          <AddToCart item={{ productId: tile.id, color, size: '', quantity: 1 }} />
        )}
      </div>
    </article>
  );
}
