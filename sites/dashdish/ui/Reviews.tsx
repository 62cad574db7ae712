import { type ReactNode, useState } from 'react';
import { formatDay } from '../../kit/common/dates.ts';
import { api } from '../../kit/ui/api.ts';
import { useSubmission } from '../../kit/ui/forms.ts';
import { useResource } from '../../kit/ui/hooks.ts';
import { Pager } from '../../kit/ui/Pager.tsx';
import { useQuery } from '../../kit/ui/routing.tsx';
import type { ReviewsView } from '../views.ts';
import { Chip, FormDialog, Pending, Problem, QuerySelect } from './parts.tsx';
import { RestaurantFrame } from './RestaurantFrame.tsx';

export function Reviews({ id }: { id: string }): ReactNode {
  const [params, set] = useQuery();
  const { data, error, reload } = useResource<ReviewsView>(`restaurants/${id}/reviews?${params}`);
  const [isWriting, setWriting] = useState(false);
  const deleting = useSubmission();
  if (!data) return <Pending error={error} />;

  async function post(review: object): Promise<void> {
    await api('POST', `restaurants/${id}/reviews`, review);
    setWriting(false);
    set('sort', 'newest');
    reload();
  }

  return (
    <RestaurantFrame place={data.restaurant}>
      <div className="spread heading">
        <h2>{data.total} written reviews</h2>
        <div className="row">
          <QuerySelect
            name="sort"
            label="Sort reviews"
            options={[
              ['', 'Most helpful'],
              ['newest', 'Newest'],
              ['highest', 'Highest rated'],
              ['lowest', 'Lowest rated'],
            ]}
          />
          <button type="button" className="button" onClick={() => setWriting(true)}>
            Write a review
          </button>
        </div>
      </div>
      <Problem error={deleting.error} />
      {data.items.map(({ id: key, author, stars, day, text, helpful, isMine }) => (
        <article key={key} className="panel">
          <div className="row">
            <span className="stars" role="img" aria-label={`${stars} out of 5 stars`}>
              {'★'.repeat(stars).padEnd(5, '☆')}
            </span>
            <b>{author}</b>
            <span className="muted">
              {formatDay(day)}
              {helpful > 0 && ` · ${helpful} found this helpful`}
            </span>
            {isMine && (
              <button
                type="button"
                className="link"
                onClick={() => deleting.run(() => api('DELETE', `reviews/${key}`).then(reload))}
              >
                Delete mine
              </button>
            )}
          </div>
          <p>{text}</p>
        </article>
      ))}
      <Pager page={data.page} pages={data.pages} buttonClass="button" />
      {isWriting && <ReviewDialog onPost={post} onClose={() => setWriting(false)} />}
    </RestaurantFrame>
  );
}

function ReviewDialog({ onPost, onClose }: { onPost(review: object): Promise<void>; onClose(): void }): ReactNode {
  const status = useSubmission();
  const [stars, setStars] = useState(0);
  return (
    <FormDialog
      title="How was it?"
      action="Post review"
      status={status}
      onSubmit={(form) => status.run(() => onPost({ stars, text: form.get('text') }))}
      onClose={onClose}
    >
      <div className="row">
        {[1, 2, 3, 4, 5].map((count) => (
          <Chip key={count} isOn={stars === count} onClick={() => setStars(count)}>
            {count} ★
          </Chip>
        ))}
      </div>
      <label className="field">
        Your review
        <textarea name="text" rows={4} />
      </label>
    </FormDialog>
  );
}
