import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { formatDay } from '../../kit/common/dates.ts';
import type { Terms } from '../model.ts';
import type { WithPerson } from '../views.ts';
import { priceOf } from './format.ts';
import { Byline, Facts, Named, Status } from './parts.tsx';

/** An offer or a contract. */
export type Deal = WithPerson<Terms & { id: string; status: string }>;

export function TermsRow({ terms, href, day }: { terms: Deal; href: string; day: string }): ReactNode {
  return (
    <tr>
      <td>
        <Named person={terms.person} />
      </td>
      <td>
        <Link href={href}>{terms.title}</Link>
      </td>
      <td>{priceOf(terms)}</td>
      <td>{formatDay(day)}</td>
      <td>
        <Status value={terms.status} />
      </td>
    </tr>
  );
}

export function TermsCard({ terms, note }: { terms: Deal; note?: string }): ReactNode {
  return (
    <section className="card stack">
      <Byline person={terms.person}>
        <Link href={`/messages/${terms.person.id}`} className="button">
          Message
        </Link>
      </Byline>
      <Facts
        facts={{
          Terms: priceOf(terms),
          'Weekly limit': terms.weeklyHours && `${terms.weeklyHours} hours`,
          'Start date': formatDay(terms.start),
          'Your note': note,
        }}
      />
    </section>
  );
}
