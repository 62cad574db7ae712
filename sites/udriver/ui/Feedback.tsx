import { Star } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { formatDay } from '../../kit/common/dates.ts';
import { formatCents } from '../../kit/common/money.ts';
import { counted } from '../../kit/common/words.ts';
import { api } from '../../kit/ui/api.ts';
import { classes } from '../../kit/ui/classes.ts';
import type { TripView } from '../model.ts';
import { FormDialog } from './parts.tsx';

const USUAL_TIPS = [200, 300, 500];

interface Props {
  trip: TripView;
  onChange(trip: TripView): void;
}

type DialogProps = Props & { onClose(): void };

/** The rating and the tip of a completed trip. */
export function Feedback({ trip, onChange }: Props): ReactNode {
  const [open, setOpen] = useState<'rating' | 'tip'>();
  const dialog = { trip, onChange, onClose: () => setOpen(undefined) };
  return (
    <div className="feedback">
      <div className="spread">
        <span>
          {trip.rating ? `You rated this ride ${trip.rating} of 5` : 'Not rated yet'}
          {trip.comment && <small>“{trip.comment}”</small>}
        </span>
        <button type="button" onClick={() => setOpen('rating')}>
          {trip.rating ? 'Change rating' : 'Rate ride'}
        </button>
      </div>
      <div className="spread">
        <span>{trip.tipCents ? `Total includes a ${formatCents(trip.tipCents)} tip` : 'No tip'}</span>
        {trip.tipsClosedOn ? (
          <small>Tipping closed on {formatDay(trip.tipsClosedOn)}</small>
        ) : (
          <button type="button" onClick={() => setOpen('tip')}>
            {trip.tipCents ? 'Change tip' : 'Add tip'}
          </button>
        )}
      </div>
      {open === 'rating' && <RatingDialog {...dialog} />}
      {open === 'tip' && <TipDialog {...dialog} />}
    </div>
  );
}

function RatingDialog({ trip, onChange, onClose }: DialogProps): ReactNode {
  const [rating, setRating] = useState(trip.rating);
  const [comment, setComment] = useState(trip.comment);
  const save = () => api<TripView>('PUT', `trips/${trip.id}/rating`, { rating, comment }).then(onChange);
  return (
    <FormDialog
      title={`How was your ride with ${trip.driver?.name}?`}
      action="Save rating"
      onSubmit={save}
      onClose={onClose}
    >
      <div className="stars" role="radiogroup" aria-label="Rating">
        {[1, 2, 3, 4, 5].map((stars) => (
          <button
            key={stars}
            type="button"
            role="radio"
            aria-checked={stars === rating}
            aria-label={counted(stars, 'star')}
            className={classes(stars <= (rating ?? 0) && 'lit')}
            onClick={() => setRating(stars)}
          >
            <Star size={32} />
          </button>
        ))}
      </div>
      <label className="field">
        Comment (optional)
        <textarea rows={3} value={comment} onChange={(event) => setComment(event.target.value)} />
      </label>
    </FormDialog>
  );
}

function TipDialog({ trip, onChange, onClose }: DialogProps): ReactNode {
  const [amount, setAmount] = useState(trip.tipCents ? (trip.tipCents / 100).toFixed(2) : '');
  const dollars = /^\$?(\d+(\.\d\d?)?)$/.exec(amount.trim())?.[1];
  const tipCents = dollars === undefined ? null : Math.round(Number(dollars) * 100);
  const save = () => api<TripView>('PUT', `trips/${trip.id}/tip`, { tipCents }).then(onChange);
  return (
    <FormDialog title={`Tip ${trip.driver?.name}`} action="Save tip" onSubmit={save} onClose={onClose}>
      <p className="muted">Your driver gets all of it.</p>
      <div className="row">
        {USUAL_TIPS.map((cents) => (
          <button
            key={cents}
            type="button"
            aria-pressed={cents === tipCents}
            onClick={() => setAmount((cents / 100).toFixed(2))}
          >
            {formatCents(cents, { whole: true })}
          </button>
        ))}
      </div>
      <label className="field">
        Amount in dollars
        <input
          inputMode="decimal"
          placeholder="0.00"
          value={amount}
          onChange={(event) => setAmount(event.target.value)}
        />
      </label>
    </FormDialog>
  );
}
