import type { ReactNode } from 'react';
import { formatCents } from '../../kit/common/money.ts';
import { Refusal } from '../../kit/ui/Form.tsx';
import type { CheckoutView } from '../views.ts';
import { fieldsOf } from './forms.ts';
import { Choice } from './parts.tsx';

interface Props {
  checkout: CheckoutView;
  coupon: string;
  usesBalance: boolean;
  onChoose(choice: Record<string, string>): void;
}

/** The checkout's gift balance and coupon. */
export function Savings({ checkout, coupon, usesBalance, onChoose }: Props): ReactNode {
  const { availableCents, couponProblem } = checkout;
  return (
    <div className="stack savings">
      {availableCents > 0 && (
        <Choice type="checkbox" checked={usesBalance} onChange={() => onChoose({ balance: usesBalance ? '' : '1' })}>
          Use my {formatCents(availableCents)} balance first
        </Choice>
      )}
      <form
        key={coupon}
        className="row"
        onSubmit={(event) => onChoose({ coupon: fieldsOf(event).coupon?.trim().toUpperCase() ?? '' })}
      >
        <input name="coupon" placeholder="Coupon code" defaultValue={coupon} autoComplete="off" />
        <button type="submit">Apply coupon</button>
        {coupon && (
          <button type="button" className="link" onClick={() => onChoose({ coupon: '' })}>
            Remove coupon
          </button>
        )}
      </form>
      <Refusal error={couponProblem} />
    </div>
  );
}
