import { type ReactNode, useState } from 'react';
import { formatDay } from '../../kit/common/dates.ts';
import { counted } from '../../kit/common/words.ts';
import { api } from '../../kit/ui/api.ts';
import { classes } from '../../kit/ui/classes.ts';
import { Form, Refusal } from '../../kit/ui/Form.tsx';
import { useSubmission } from '../../kit/ui/forms.ts';
import { useResource } from '../../kit/ui/hooks.ts';
import { Modal } from '../../kit/ui/Modal.tsx';
import type { Review } from '../model.ts';
import type { Reviews } from '../pages.ts';
import { Pager, SearchWithin, Sort, Stars } from './parts.tsx';
import { queryOf, useQuery } from './query.ts';

const ORDERS = { newest: 'Newest first', oldest: 'Oldest first', highest: 'Highest rated', lowest: 'Lowest rated' };

export function ReviewsTab({ id, onChange }: { id: string; onChange(): void }): ReactNode {
  const { values, update } = useQuery();
  const { data, error, reload } = useResource<Reviews>(
    `restaurants/${id}/reviews?${queryOf({ q: values.within ?? '', stars: values.stars ?? '', sort: values.sort ?? '', page: values.page ?? '' })}`,
  );
  const [writing, setWriting] = useState<{ review?: Review }>();
  const removal = useSubmission();
  if (!data) return <Refusal error={error} />;

  const refresh = (): void => {
    reload();
    onChange();
  };
  const showPosted = (): void => {
    setWriting(undefined);
    update({ sort: '', stars: '', within: '' });
    refresh();
  };
  const remove = (reviewId: string): void => {
    if (confirm('Delete your review?')) removal.run(() => api('DELETE', `reviews/${reviewId}`).then(refresh));
  };
  return (
    <section>
      <header className="spread">
        <h2>What {data.count} diners said</h2>
        <Sort orders={ORDERS} value={values.sort} onChange={(sort) => update({ sort })} />
        <button type="button" onClick={() => setWriting({})}>
          Write a review
        </button>
      </header>
      <div className="tally">
        {[5, 4, 3, 2, 1].map((stars) => (
          <p key={stars}>
            {stars} ★ <progress max={data.count} value={data.countsByStars[stars - 1]} />{' '}
            {data.countsByStars[stars - 1]}
          </p>
        ))}
      </div>
      <div className="spread">
        <SearchWithin placeholder="A dish or a word" />
        <select aria-label="Show" value={values.stars ?? ''} onChange={({ target }) => update({ stars: target.value })}>
          <option value="">Every review</option>
          {[5, 4, 3, 2, 1].map((stars) => (
            <option key={stars} value={stars}>
              Only {stars} ★
            </option>
          ))}
        </select>
      </div>
      {data.total === 0 && <p className="empty">No review matches.</p>}
      <Refusal error={removal.error} />
      {data.items.map((review) => (
        <article key={review.id} className="review">
          <div>
            <strong>{review.author}</strong>
            <time className="quiet">{formatDay(review.day)}</time>
          </div>
          <div>
            <Stars value={review.stars} />
            <p>{review.text}</p>
            {review.isMine && (
              <div className="actions">
                <button type="button" onClick={() => setWriting({ review })}>
                  Edit
                </button>
                <button type="button" onClick={() => remove(review.id)}>
                  Delete my review
                </button>
              </div>
            )}
          </div>
        </article>
      ))}
      <Pager page={data.page} pages={data.pages} onTurn={(page) => update({ page })} />
      {writing && (
        <ReviewForm id={id} review={writing.review} onPosted={showPosted} onClose={() => setWriting(undefined)} />
      )}
    </section>
  );
}

interface FormProps {
  id: string;
  /** The one that is being edited. */
  review: Review | undefined;
  onPosted(): void;
  onClose(): void;
}

function ReviewForm({ id, review, onPosted, onClose }: FormProps): ReactNode {
  const [stars, setStars] = useState(review?.stars ?? 0);
  const [text, setText] = useState(review?.text ?? '');
  const send = (): Promise<unknown> =>
    review
      ? api('PUT', `reviews/${review.id}`, { stars, text })
      : api('POST', `restaurants/${id}/reviews`, { stars, text });
  const { run, error, isBusy } = useSubmission();
  return (
    <Modal label="Write a review" className="sheet" onClose={onClose}>
      <Form className="form" onSubmit={() => run(() => send().then(onPosted))}>
        <h2>How was your meal?</h2>
        <div className="rate" role="radiogroup" aria-label="Rating">
          {[1, 2, 3, 4, 5].map((count) => (
            <button
              key={count}
              type="button"
              role="radio"
              aria-checked={count === stars}
              aria-label={counted(count, 'star')}
              className={classes(count <= stars && 'on')}
              onClick={() => setStars(count)}
            >
              ★
            </button>
          ))}
        </div>
        <label>
          Your review
          <textarea rows={5} value={text} onChange={({ target }) => setText(target.value)} />
        </label>
        <Refusal error={error} />
        <div className="actions">
          <button type="submit" className="primary" disabled={isBusy}>
            Post review
          </button>
          <button type="button" onClick={onClose}>
            Discard
          </button>
        </div>
      </Form>
    </Modal>
  );
}
