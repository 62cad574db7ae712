import type { ReactNode } from 'react';
import { useResource } from '../../kit/ui/hooks.ts';
import { useTitle } from '../../kit/ui/routing.tsx';
import type { CouponView } from '../views.ts';
import { Pending } from './parts.tsx';

export function Coupons(): ReactNode {
  const { data, error } = useResource<CouponView[]>('coupons');
  useTitle('Coupons | Parcelwood');
  if (!data) return <Pending error={error} />;
  return (
    <div className="narrow stack">
      <h1>Coupons</h1>
      <p>Enter a code at checkout. An order takes one coupon, and each coupon works once.</p>
      <div className="coupons">
        {data.map(({ code, title, terms, isUsed }) => (
          <article key={code} className="panel">
            <h2>{title}</h2>
            <p className="muted">{terms}</p>
            <code>{code}</code> {isUsed && <span className="verified">Used</span>}
          </article>
        ))}
      </div>
    </div>
  );
}
