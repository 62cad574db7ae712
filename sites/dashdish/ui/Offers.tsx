import type { ReactNode } from 'react';
import { classes } from '../../kit/ui/classes.ts';
import { useResource } from '../../kit/ui/hooks.ts';
import { useTitle } from '../../kit/ui/routing.tsx';
import type { OfferView } from '../views.ts';
import { Pending } from './parts.tsx';

export function Offers(): ReactNode {
  const { data, error } = useResource<OfferView[]>('offers');
  useTitle('Offers | Forklane');
  if (!data) return <Pending error={error} />;
  const coupons = (ended: boolean): ReactNode => (
    <div className="coupons">
      {data
        .filter(({ hasEnded }) => hasEnded === ended)
        .map(({ code, title, terms }) => (
          <article key={code} className={classes('coupon', ended && 'ended')}>
            <div className="spread">
              <h3>{title}</h3>
              <code>{code}</code>
            </div>
            <p>{terms}</p>
          </article>
        ))}
    </div>
  );
  return (
    <>
      <h1 className="hello">
        Offers <em>on the table</em>
      </h1>
      <p>Enter a code at checkout. Each order takes one code.</p>
      {coupons(false)}
      <h2 className="heading">Recently ended</h2>
      {coupons(true)}
    </>
  );
}
