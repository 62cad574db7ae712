import { Heart } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { api } from '../../kit/ui/api.ts';
import { classes } from '../../kit/ui/classes.ts';
import { Form, Refusal } from '../../kit/ui/Form.tsx';
import { useSubmission } from '../../kit/ui/forms.ts';
import type { Summary } from '../pages.ts';
import { useQuery } from './query.ts';

/** Stands in for a page: blank while it loads, and the message if it could not. */
export function Missing({ message }: { message: string | undefined }): ReactNode {
  return (
    message && (
      <div className="empty">
        <h1>{message}</h1>
        <Link href="/search">Browse restaurants</Link>
      </div>
    )
  );
}

export function Stars({ value }: { value: number }): ReactNode {
  return (
    <span className="stars" role="img" aria-label={`${value} out of 5 stars`}>
      ★★★★★<span style={{ width: `${value * 20}%` }}>★★★★★</span>
    </span>
  );
}

export function Facts({ restaurant }: { restaurant: Summary }): ReactNode {
  const { rating, reviewCount, cuisine, price, neighbourhood } = restaurant;
  return (
    <div className="facts">
      <p>
        <Stars value={rating} /> <b>{rating.toFixed(1)}</b> ({reviewCount} reviews)
      </p>
      <p>{`${cuisine} · ${'$'.repeat(price)} · ${neighbourhood}`}</p>
    </div>
  );
}

export function FavouriteButton({ restaurant, onChange }: { restaurant: Summary; onChange?(): void }): ReactNode {
  const [isFavourite, setFavourite] = useState(restaurant.isFavourite);
  const { run, error } = useSubmission();
  const toggle = async (): Promise<void> => {
    await api('PUT', `favourites/${restaurant.id}`, { isFavourite: !isFavourite });
    setFavourite(!isFavourite);
    onChange?.();
  };
  return (
    <>
      <button
        type="button"
        className={classes('heart', isFavourite && 'on')}
        aria-label={isFavourite ? 'Remove from favorites' : 'Add to favorites'}
        onClick={() => run(toggle)}
      >
        <Heart size={18} />
      </button>
      <Refusal error={error} />
    </>
  );
}

export function Pager({ page, pages, onTurn }: { page: number; pages: number; onTurn(page: number): void }): ReactNode {
  if (pages === 1) return null;
  return (
    <nav className="pager" aria-label="Pages">
      <button type="button" disabled={page === 1} onClick={() => onTurn(page - 1)}>
        Previous
      </button>
      <span>
        Page {page} of {pages}
      </span>
      <button type="button" disabled={page === pages} onClick={() => onTurn(page + 1)}>
        Next
      </button>
    </nav>
  );
}

interface SortProps {
  orders: Record<string, string>;
  value: string | undefined;
  onChange(order: string): void;
}

export function Sort({ orders, value, onChange }: SortProps): ReactNode {
  return (
    <select
      aria-label="Sort by"
      value={value ?? Object.keys(orders)[0]}
      onChange={({ target }) => onChange(target.value)}
    >
      {Object.entries(orders).map(([order, label]) => (
        <option key={order} value={order}>
          {label}
        </option>
      ))}
    </select>
  );
}

export function Toast({ notice }: { notice: string | undefined }): ReactNode {
  return (
    notice && (
      <p className="toast" role="status">
        {notice}
      </p>
    )
  );
}

/** A search within a page, kept in the address as `within`. */
export function SearchWithin({ placeholder }: { placeholder: string }): ReactNode {
  const { values, update } = useQuery();
  return (
    <Form
      key={values.within}
      className="actions"
      onSubmit={(fields) => update({ within: String(fields.get('within')).trim() })}
    >
      <input type="search" name="within" size={30} placeholder={placeholder} defaultValue={values.within} />
      <button type="submit">Look up</button>
    </Form>
  );
}
