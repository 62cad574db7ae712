import { Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useSubmission } from '../../kit/ui/forms.ts';
import { useTitle } from '../../kit/ui/routing.tsx';
import type { Card } from '../model.ts';
import { useCart } from './cart-context.ts';
import { Chip, FormDialog, Problem } from './parts.tsx';

const FIELDS = [
  ['label', 'Name for this card (optional)'],
  ['number', 'Card number'],
  ['expiry', 'Expiry (MM/YY)'],
  ['securityCode', 'Security code'],
  ['zip', 'Billing ZIP'],
] as const;

export function Cards(): ReactNode {
  const { cart, change } = useCart();
  const choosing = useSubmission();
  const [isAdding, setAdding] = useState(false);
  const [doomed, setDoomed] = useState<Card>();
  useTitle('Wallet | Forklane');
  return (
    <div className="narrow">
      <div className="spread">
        <h1 className="hello">Your wallet</h1>
        <button type="button" className="button primary" onClick={() => setAdding(true)}>
          Add a card
        </button>
      </div>
      <Problem error={choosing.error} />
      {cart.cards.map((card) => (
        <article key={card.id} className="panel spread">
          <div>
            <h3>{card.label}</h3>
            <p>Ending {card.last4}</p>
          </div>
          <div className="row">
            <Chip
              isOn={cart.cardId === card.id}
              onClick={() => choosing.run(() => change('PATCH', 'cart', { cardId: card.id }))}
            >
              Pay with this
            </Chip>
            <button type="button" className="icon" aria-label="Remove" onClick={() => setDoomed(card)}>
              <Trash2 size={18} />
            </button>
          </div>
        </article>
      ))}
      {isAdding && <CardDialog onClose={() => setAdding(false)} />}
      {doomed && <RemoveDialog card={doomed} onClose={() => setDoomed(undefined)} />}
    </div>
  );
}

export function CardDialog({ onClose }: { onClose(): void }): ReactNode {
  const { change } = useCart();
  const status = useSubmission();
  return (
    <FormDialog
      title="New card"
      action="Save card"
      status={status}
      onSubmit={(form) => status.run(() => change('POST', 'cards', Object.fromEntries(form)).then(onClose))}
      onClose={onClose}
    >
      {FIELDS.map(([name, label]) => (
        <label key={name} className="field">
          {label}
          <input name={name} autoComplete="off" />
        </label>
      ))}
    </FormDialog>
  );
}

function RemoveDialog({ card, onClose }: { card: Card; onClose(): void }): ReactNode {
  const { change } = useCart();
  const status = useSubmission();
  return (
    <FormDialog
      title={`Remove ${card.label}?`}
      action="Remove card"
      dismiss="Keep it"
      status={status}
      onSubmit={() => status.run(() => change('DELETE', `cards/${card.id}`).then(onClose))}
      onClose={onClose}
    >
      <p>Refunds for earlier orders still go to the card ending {card.last4}.</p>
    </FormDialog>
  );
}
