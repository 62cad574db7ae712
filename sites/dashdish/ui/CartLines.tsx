import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { useSubmission } from '../../kit/ui/forms.ts';
import { useResource } from '../../kit/ui/hooks.ts';
import type { Dish, Line } from '../model.ts';
import { useCart } from './cart-context.ts';
import { DishDialog } from './DishDialog.tsx';
import { Lines } from './Lines.tsx';
import { Problem, Stepper } from './parts.tsx';

export function CartLines(): ReactNode {
  const { cart, change } = useCart();
  const { error, run } = useSubmission();
  const [edited, setEdited] = useState<Line>();
  const place = cart.restaurant;
  const dish = useResource<Dish>(edited && `restaurants/${place?.id}/dishes/${edited.dishId}`);
  return (
    <>
      <div className="spread">
        <Link href={`/restaurants/${place?.id}`} className="link">
          {place?.name}
        </Link>
        <button type="button" className="link" onClick={() => run(() => change('DELETE', 'cart'))}>
          Clear
        </button>
      </div>
      <Lines
        lines={cart.lines}
        quantityOf={(line) => (
          <div className="line-controls">
            <Stepper
              value={line.quantity}
              min={0}
              onChange={(quantity) => run(() => change('PATCH', `cart/lines/${line.id}`, { quantity }))}
            />
            <button type="button" className="link" onClick={() => setEdited(line)}>
              Edit item
            </button>
          </div>
        )}
      />
      <Problem error={error ?? dish.error} />
      {place && edited && dish.data?.id === edited.dishId && (
        <DishDialog dish={dish.data} place={place} line={edited} onClose={() => setEdited(undefined)} />
      )}
    </>
  );
}
