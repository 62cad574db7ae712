import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { formatTime } from '../../kit/common/dates.ts';
import type { Sitting } from '../model.ts';
import type { Listing } from '../pages.ts';
import { Picture } from './Picture.tsx';
import { Facts, FavouriteButton } from './parts.tsx';
import { queryOf } from './query.ts';

interface Props {
  listing: Listing;
  sitting: Sitting;
  onFavourite?(): void;
}

export function ListingCard({ listing, sitting, onFavourite }: Props): ReactNode {
  const { id, name, description, times, isClosed, isFavourite } = listing;
  return (
    <article className="listing">
      <Picture of={listing} />
      <div>
        <h3>
          <Link href={`/r/${id}?${queryOf(sitting)}`}>{name}</Link>
        </h3>
        <Facts restaurant={listing} />
        <p className="blurb">{description}</p>
        <div className="times">
          {times.map((time) => (
            <Link key={time} href={`/r/${id}/book?${queryOf({ ...sitting, time })}`}>
              {formatTime(time)}
            </Link>
          ))}
          {times.length === 0 && (
            <p className="quiet">{isClosed ? 'Closed that day.' : 'No tables within an hour of that time.'}</p>
          )}
        </div>
      </div>
      <FavouriteButton key={String(isFavourite)} restaurant={listing} onChange={onFavourite} />
    </article>
  );
}
