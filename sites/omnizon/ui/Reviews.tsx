import { type ReactNode, useState } from 'react';
import { formatDay } from '../../kit/common/dates.ts';
import { sum } from '../../kit/common/numbers.ts';
import { api } from '../../kit/ui/api.ts';
import { Refusal } from '../../kit/ui/Form.tsx';
import { useSubmission } from '../../kit/ui/forms.ts';
import { useResource } from '../../kit/ui/hooks.ts';
import type { ReviewsView } from '../views.ts';
import { FormDialog } from './FormDialog.tsx';
import { Choice, Field, Pager, Stars } from './parts.tsx';

const STARS = [5, 4, 3, 2, 1];
const UNFILTERED = { stars: '', sort: '', verified: '', page: '' };

export function Reviews({ productId }: { productId: string }): ReactNode {
  const path = `products/${productId}/reviews`;
  const [filters, setFilters] = useState(UNFILTERED);
  const [isWriting, setWriting] = useState(false);
  const { data, reload } = useResource<ReviewsView>(`${path}?${new URLSearchParams(filters)}`);
  const { run, error } = useSubmission();
  if (!data) return null;
  const refine = (changes: Partial<typeof filters>): void => setFilters({ ...filters, page: '', ...changes });
  const written = sum(data.counts);
  const posted = (): void => {
    setWriting(false);
    setFilters(UNFILTERED);
    reload();
  };

  return (
    <section className="panel reviews">
      <div className="stack">
        <h2>Customer reviews</h2>
        <p className="muted">{written} ratings come with a written review</p>
        {STARS.map((stars, index) => (
          <button key={stars} type="button" className="link row" onClick={() => refine({ stars: String(stars) })}>
            {stars} star <progress aria-hidden value={data.counts[index]} max={written} /> {data.counts[index]}
          </button>
        ))}
        <button type="button" onClick={() => setWriting(true)}>
          Write a review
        </button>
      </div>
      <div>
        <div className="row">
          <select
            aria-label="Sort reviews"
            value={filters.sort}
            onChange={({ target }) => refine({ sort: target.value })}
          >
            <option value="">Most recent</option>
            <option value="helpful">Most helpful</option>
          </select>
          <select
            aria-label="Filter by stars"
            value={filters.stars}
            onChange={({ target }) => refine({ stars: target.value })}
          >
            <option value="">All stars</option>
            <option value="positive">Positive (4 or 5 stars)</option>
            <option value="critical">Critical (1 to 3 stars)</option>
            {STARS.map((stars) => (
              <option key={stars} value={stars}>
                {stars} star only
              </option>
            ))}
          </select>
          <Choice
            type="checkbox"
            checked={filters.verified !== ''}
            onChange={({ target }) => refine({ verified: target.checked ? '1' : '' })}
          >
            Verified purchases only
          </Choice>
        </div>
        <Refusal error={error} />
        {data.total === 0 && <p className="empty muted">No reviews match.</p>}
        {data.items.map((review) => (
          <article key={review.id} className="review">
            <h3>
              <Stars value={review.stars} /> {review.title}
            </h3>
            <p className="muted">
              <b className="author">{review.author}</b> · {formatDay(review.day)}{' '}
              {review.verified && <span className="verified">Verified purchase</span>}
            </p>
            <p>{review.text}</p>
            {review.own ? (
              <button
                type="button"
                className="link"
                onClick={() => run(() => api('DELETE', `${path}/${review.id}`).then(reload))}
              >
                Delete your review
              </button>
            ) : (
              <p className="row muted">
                {review.helpful} people found this helpful
                <button
                  type="button"
                  aria-pressed={review.voted}
                  onClick={() => run(() => api('POST', `${path}/${review.id}/vote`, {}).then(reload))}
                >
                  Helpful
                </button>
              </p>
            )}
          </article>
        ))}
        <Pager page={data.page} pages={data.pages} onPage={(page) => refine({ page })} />
      </div>
      {isWriting && <ReviewDialog path={path} onPosted={posted} onClose={() => setWriting(false)} />}
    </section>
  );
}

function ReviewDialog({ path, onPosted, onClose }: { path: string; onPosted(): void; onClose(): void }): ReactNode {
  const post = (fields: Record<string, string>): Promise<void> =>
    api('POST', path, { ...fields, stars: Number(fields.stars) }).then(onPosted);
  return (
    <FormDialog title="Write a review" action="Post review" onSubmit={post} onClose={onClose}>
      <fieldset className="row">
        <legend>Your rating</legend>
        {STARS.map((stars) => (
          <Choice key={stars} name="stars" value={stars}>
            {stars} star
          </Choice>
        ))}
      </fieldset>
      <Field label="Headline">
        <input name="title" />
      </Field>
      <Field label="What should other shoppers know?">
        <textarea name="text" rows={4} />
      </Field>
    </FormDialog>
  );
}
