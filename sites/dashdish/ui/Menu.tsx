import { type ReactNode, useState } from 'react';
import { formatCents } from '../../kit/common/money.ts';
import { useDebounced, useResource } from '../../kit/ui/hooks.ts';
import type { Dish } from '../model.ts';
import type { MenuView } from '../views.ts';
import { DishDialog } from './DishDialog.tsx';
import { Cover } from './Picture.tsx';
import { Pending, Problem } from './parts.tsx';
import { RestaurantFrame } from './RestaurantFrame.tsx';

export function Menu({ id }: { id: string }): ReactNode {
  const [typed, setTyped] = useState('');
  const q = useDebounced(typed.trim(), 250);
  const { data, error } = useResource<MenuView>(`restaurants/${id}${q && `?${new URLSearchParams({ q })}`}`);
  const [dishId, setDishId] = useState<string>();
  const opened = useResource<Dish>(dishId && `restaurants/${id}/dishes/${dishId}`);
  if (!data) return <Pending error={error} />;
  return (
    <RestaurantFrame place={data.restaurant}>
      <input
        type="search"
        className="menu-search"
        placeholder="Find a dish on this menu"
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
      />
      <Problem error={opened.error} />
      {data.dishes.length === 0 && <p className="muted">Nothing on this menu matches that.</p>}
      {[...new Set(data.dishes.map(({ section }) => section))].map((section) => (
        <section key={section}>
          <h2 className="heading">{section}</h2>
          <div className="dishes">
            {data.dishes
              .filter((dish) => dish.section === section)
              .map((dish) => (
                <button
                  key={dish.id}
                  type="button"
                  className="dish"
                  disabled={dish.isSoldOut}
                  onClick={() => setDishId(dish.id)}
                >
                  <span className="dish-text">
                    <strong>{dish.name}</strong>
                    <span className="muted">{dish.description}</span>
                    <b>{dish.isSoldOut ? 'Sold out today' : formatCents(dish.cents)}</b>
                  </span>
                  <Cover art={dish.art} name={dish.name} />
                </button>
              ))}
          </div>
        </section>
      ))}
      {opened.data && opened.data.id === dishId && (
        <DishDialog dish={opened.data} place={data.restaurant} onClose={() => setDishId(undefined)} />
      )}
    </RestaurantFrame>
  );
}
