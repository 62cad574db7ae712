import { Star } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { formatDay } from '../../kit/common/dates.ts';
import { useResource } from '../../kit/ui/hooks.ts';
import type { Profile } from '../views.ts';
import { Avatar } from './Avatar.tsx';
import { money } from './format.ts';
import { Facts, Heading, Problem, Skills } from './parts.tsx';
import { TalentActions } from './TalentActions.tsx';
import { Together } from './Together.tsx';

const FIRST_REVIEWS = 3;

export function ProfilePage({ id }: { id: string }): ReactNode {
  const { data: person, error, reload } = useResource<Profile>(`talent/${id}`);
  const [showsAll, setShowsAll] = useState(false);
  if (!person) return <Problem error={error} />;
  const { reviews } = person;
  return (
    <>
      <section className="card stack">
        <div className="byline">
          <Avatar name={person.name} size={84} />
          <Heading title={person.name} hint={person.headline}>
            <TalentActions person={person} onChange={reload} />
            <Link href={`/messages/${id}`} className="button">
              Message
            </Link>
            <Link href={`/talent/${id}/offer`} className="button primary">
              Hire
            </Link>
          </Heading>
        </div>
        <p>{person.bio}</p>
        <Skills skills={person.skills} />
        <Facts
          facts={{
            'Hourly rate': `${money(person.rateCents)}/hr`,
            'Job success': `${person.success}%`,
            'Hours worked': person.hours.toLocaleString('en-US'),
            Location: `${person.city}, ${person.country}`,
          }}
        />
      </section>
      <Together person={person} onChange={reload} />
      <h2>Client reviews ({reviews.length})</h2>
      {reviews
        .slice(0, showsAll ? undefined : FIRST_REVIEWS)
        .map(({ project, client, rating, paidCents, day, text }) => (
          <article key={project} className="card stack tight">
            <div className="toolbar">
              <h3>{project}</h3>
              <b className="rating">
                <Star size={16} /> {rating.toFixed(1)} out of 5
              </b>
            </div>
            <p>“{text}”</p>
            <p className="muted">
              {client} · {formatDay(day, { month: 'long', year: 'numeric' })} · Paid {money(paidCents)}
            </p>
          </article>
        ))}
      {reviews.length > FIRST_REVIEWS && (
        <div className="pager">
          <button type="button" onClick={() => setShowsAll(!showsAll)}>
            {showsAll ? 'Show fewer reviews' : 'Show all reviews'}
          </button>
        </div>
      )}
    </>
  );
}
