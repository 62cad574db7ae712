import { Heart, Star, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { counted } from '../../kit/common/words.ts';
import { api } from '../../kit/ui/api.ts';
import { Refusal } from '../../kit/ui/Form.tsx';
import { setup } from '../../kit/ui/setup.ts';
import type { Quote, StayFace } from '../model.ts';
import { dollars } from './format.ts';

export function Photo({ stay, index = 0 }: { stay: StayFace; index?: number }): ReactNode {
  return <img src={`${setup.base}pictures/${stay.id}/${index}`} alt={stay.photos[index]} draggable={false} />;
}

export function Rating({ value }: { value: number }): ReactNode {
  return (
    <span className="rating">
      <Star size={13} fill="currentColor" /> {value.toFixed(2)}
    </span>
  );
}

export function SaveButton({ stay }: { stay: StayFace }): ReactNode {
  const [saved, setSaved] = useState(stay.saved);
  const toggle = async (): Promise<void> => {
    const reply = await api<{ saved: boolean }>('PUT', `wishlist/${stay.id}`, { saved: !saved });
    setSaved(reply.saved);
  };
  return (
    <button type="button" className="round save" aria-label="Save to wishlist" aria-pressed={saved} onClick={toggle}>
      <Heart size={17} />
    </button>
  );
}

export function DialogTitle({ title, onClose }: { title: string; onClose(): void }): ReactNode {
  return (
    <header className="spread dialog-title">
      <h2>{title}</h2>
      <button type="button" className="round" aria-label="Close" onClick={onClose}>
        <X size={16} />
      </button>
    </header>
  );
}

/** Taxes are known only at checkout. */
export function PriceLines({ quote, taxes }: { quote: Quote; taxes?: number }): ReactNode {
  const lines = {
    [`${dollars(quote.nightly)} × ${counted(quote.nights, 'night')}`]: quote.nightly * quote.nights,
    'Cleaning fee': quote.cleaningFee,
    'Service fee': quote.serviceFee,
    ...(taxes === undefined
      ? { 'Total before taxes': quote.beforeTaxes }
      : { Taxes: taxes, 'Total (USD)': quote.beforeTaxes + taxes }),
  };
  return (
    <ul className="price-lines">
      {Object.entries(lines).map(([name, amount]) => (
        <li key={name} className="spread">
          <span>{name}</span> <span>{dollars(amount)}</span>
        </li>
      ))}
    </ul>
  );
}

export function RefundPolicy({ percent }: { percent: number }): ReactNode {
  return <p className="soft">Cancel before check-in and get back {percent}% of what you paid.</p>;
}

export const Problem = ({ error }: { error: string | undefined }): ReactNode => (
  <Refusal error={error} className="problem" />
);
