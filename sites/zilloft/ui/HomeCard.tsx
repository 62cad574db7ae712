import { Heart } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { api } from '../../kit/ui/api.ts';
import { Refusal } from '../../kit/ui/Form.tsx';
import { useSubmission } from '../../kit/ui/forms.ts';
import type { Card } from '../views.ts';
import { dollars, photo } from './format.ts';

interface Props {
  home: Card;
  /** Reloads whatever shows this home. */
  onSaved(): void;
  onHover?(id: string | undefined): void;
}

export function SaveButton({ home, onSaved }: Props): ReactNode {
  const { run, error } = useSubmission();
  return (
    <div className="save">
      <button
        type="button"
        className="round"
        aria-label={home.isSaved ? 'Remove from saved homes' : 'Save home'}
        onClick={() => run(() => api(home.isSaved ? 'DELETE' : 'PUT', `saved/${home.id}`, {}).then(onSaved))}
      >
        <Heart size={18} fill={home.isSaved ? 'currentColor' : 'none'} />
      </button>
      <Refusal error={error} />
    </div>
  );
}

export function Size({ home }: { home: Card }): ReactNode {
  return <p>{`${home.beds} bd · ${home.baths} ba · ${home.sqft.toLocaleString('en-US')} sq ft · ${home.type}`}</p>;
}

export function HomeCard({ home, onSaved, onHover }: Props): ReactNode {
  const badge = (home.isPending && 'Pending') || (home.isNew && 'New') || (home.isReduced && 'Price cut');
  return (
    <article className="card" onMouseEnter={() => onHover?.(home.id)} onMouseLeave={() => onHover?.(undefined)}>
      <img src={photo(home.id)} alt="" />
      {badge && <span className={home.isPending ? 'badge pending' : 'badge'}>{badge}</span>}
      <SaveButton home={home} onSaved={onSaved} />
      <div className="card-text">
        <strong>{dollars(home.priceCents)}</strong>
        <Size home={home} />
        <Link href={`/homes/${home.id}`}>{home.address}</Link>
        <p className="muted">{home.neighborhood}</p>
      </div>
    </article>
  );
}

export function CardGrid({ homes, ...handlers }: Omit<Props, 'home'> & { homes: Card[] }): ReactNode {
  return (
    <div className="cards">
      {homes.map((home) => (
        <HomeCard key={home.id} home={home} {...handlers} />
      ))}
    </div>
  );
}
