import { type ReactNode, useState } from 'react';
import { formatCents } from '../../kit/common/money.ts';
import { useSubmission } from '../../kit/ui/forms.ts';
import type { Dish, Line, OptionGroup } from '../model.ts';
import type { RestaurantView } from '../views.ts';
import { useCart } from './cart-context.ts';
import { Cover } from './Picture.tsx';
import { FormDialog, Stepper } from './parts.tsx';
import { ReplaceCart } from './ReplaceCart.tsx';

interface Props {
  dish: Dish;
  place: RestaurantView;
  /** The line of the cart that is being changed. */
  line?: Line;
  onClose(): void;
}

export function DishDialog({ dish, place, line, onClose }: Props): ReactNode {
  const { cart, change } = useCart();
  const status = useSubmission();
  const [choices, setChoices] = useState(line?.choices ?? []);
  const [quantity, setQuantity] = useState(line?.quantity ?? 1);
  const [note, setNote] = useState(line?.note ?? '');
  const [isAsking, setAsking] = useState(false);
  const chosenIn = (group: OptionGroup) => group.choices.filter(({ name }) => choices.includes(name));
  const cents = dish.groups.flatMap(chosenIn).reduce((sum, choice) => sum + choice.cents, dish.cents);

  function toggle(group: OptionGroup, name: string): void {
    const dropped = group.isRequired ? chosenIn(group).map((choice) => choice.name) : [name];
    const kept = choices.filter((choice) => !dropped.includes(choice));
    setChoices(choices.includes(name) ? kept : [...kept, name]);
  }

  async function add(replace: boolean): Promise<void> {
    if (line) await change('PUT', `cart/lines/${line.id}`, { choices, quantity, note });
    else
      await change('POST', 'cart/lines', { restaurantId: place.id, dishId: dish.id, choices, quantity, note, replace });
    onClose();
  }

  function submit(): void {
    // A missing choice is refused before the user is asked to give up a cart for it.
    const isComplete = dish.groups.every((group) => !group.isRequired || chosenIn(group).length > 0);
    if (isComplete && cart.restaurant && cart.restaurant.id !== place.id) setAsking(true);
    else status.run(() => add(false));
  }

  if (isAsking) return <ReplaceCart name={place.name} onReplace={() => add(true)} onClose={() => setAsking(false)} />;
  return (
    <FormDialog
      title={dish.name}
      action={`${line ? 'Update item' : 'Add to cart'} · ${formatCents(cents * quantity)}`}
      status={status}
      aside={<Stepper value={quantity} min={1} onChange={setQuantity} />}
      onSubmit={submit}
      onClose={onClose}
    >
      <div className="dish-intro">
        <Cover art={dish.art} name={dish.name} />
        <p>{dish.description}</p>
      </div>
      {dish.groups.map((group) => (
        <fieldset key={group.name}>
          <legend>
            {group.name}{' '}
            <small className={group.isRequired ? 'needed' : undefined}>
              {group.isRequired ? 'Required' : `Optional, up to ${group.max}`}
            </small>
          </legend>
          {group.choices.map(({ name, cents: extra }) => (
            <label key={name} className="option">
              <input
                type={group.isRequired ? 'radio' : 'checkbox'}
                name={group.name}
                checked={choices.includes(name)}
                disabled={!group.isRequired && !choices.includes(name) && chosenIn(group).length >= group.max}
                onChange={() => toggle(group, name)}
              />
              {name} {extra > 0 && <span className="muted">+{formatCents(extra)}</span>}
            </label>
          ))}
        </fieldset>
      ))}
      <label className="field">
        Note for the kitchen
        <input value={note} onChange={({ target }) => setNote(target.value)} />
      </label>
    </FormDialog>
  );
}
