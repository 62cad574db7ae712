import { Check, ChevronLeft, LayoutGrid } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { counted } from '../../kit/common/words.ts';
import type { Paged } from '../../kit/lists.ts';
import { useResource } from '../../kit/ui/hooks.ts';
import { Modal } from '../../kit/ui/Modal.tsx';
import { track } from '../../kit/ui/track.ts';
import type { GuestReview, Search, StayView } from '../model.ts';
import { linkTo } from './address.ts';
import { BookingCard } from './BookingCard.tsx';
import { AMENITIES } from './constants.ts';
import { Gallery } from './Gallery.tsx';
import { AddToList } from './Lists.tsx';
import { DialogTitle, Pages, Photo, Problem, Rating, RefundPolicy, Reviews, SaveButton } from './parts.tsx';

export function Stay({ id, search }: { id: string; search: Search }): ReactNode {
  const { data: stay, error } = useResource<StayView>(`stays/${encodeURIComponent(id)}`);
  const [isTouring, setTouring] = useState(false);
  useEffect(() => stay && track('listing_open', { listingId: stay.id }), [stay]);
  if (!stay) return <Problem error={error} />;

  const openGallery = (): void => {
    track('gallery_open', { listingId: id });
    setTouring(true);
  };

  return (
    <main className="page">
      <a className="crumb" href={linkTo('results', { ...search, where: search.where || stay.place })}>
        <ChevronLeft size={15} /> Stays in {stay.place}
      </a>
      <div className="spread">
        <h1>{stay.title}</h1>
        <div className="spread">
          <AddToList stay={stay} />
          <SaveButton stay={stay} />
        </div>
      </div>
      <div className="photo-grid" onClick={openGallery}>
        {stay.photos.slice(0, 5).map((room, index) => (
          <Photo key={room} stay={stay} index={index} />
        ))}
        <button type="button" className="outline">
          <LayoutGrid size={15} /> Show all photos
        </button>
      </div>
      <div className="columns">
        <Details stay={stay} />
        <BookingCard stay={stay} search={search} />
      </div>
      {isTouring && <Gallery stay={stay} onClose={() => setTouring(false)} />}
    </main>
  );
}

function Details({ stay }: { stay: StayView }): ReactNode {
  const [isReading, setReading] = useState(false);
  return (
    <div>
      <section>
        <h2>
          {stay.kind} in {stay.neighbourhood}, {stay.place}
        </h2>
        <p className="soft">
          Sleeps {stay.maxGuests} · {counted(stay.bedrooms, 'bedroom')} · Hosted by {stay.host} ·{' '}
          {stay.instantBook ? 'Instant Book' : 'The host accepts each request'}
        </p>
        <p>{stay.description}</p>
        <a className="crumb" href={`#inbox/${stay.id}`}>
          Message the host
        </a>
      </section>
      <section>
        <h2>Amenities</h2>
        <ul className="amenities">
          {stay.amenities.map((key) => (
            <li key={key}>
              <Check size={16} /> {AMENITIES[key]}
            </li>
          ))}
        </ul>
      </section>
      <section>
        <h2>House rules</h2>
        <p className="soft">{stay.allowsPets ? 'Pets are welcome.' : 'No pets.'} No smoking, and no parties.</p>
      </section>
      <section>
        <h2>Cancellation</h2>
        <RefundPolicy percent={stay.refundPercent} />
      </section>
      <section>
        <h2>Latest of {stay.reviewCount} reviews</h2>
        <Rating value={stay.rating} />
        {stay.ownReview && (
          <p className="empty">
            You gave it {counted(stay.ownReview.stars, 'star')}: {stay.ownReview.text}
          </p>
        )}
        <Reviews reviews={stay.reviews} />
        <button type="button" className="outline" onClick={() => setReading(true)}>
          Read every review
        </button>
      </section>
      {isReading && <AllReviews stay={stay} onClose={() => setReading(false)} />}
    </div>
  );
}

function AllReviews({ stay, onClose }: { stay: StayView; onClose(): void }): ReactNode {
  const [page, setPage] = useState(1);
  const { data } = useResource<Paged<GuestReview>>(`stays/${stay.id}/reviews?page=${page}`);
  return (
    <Modal label="Reviews" className="dialog" onClose={onClose}>
      <DialogTitle title={counted(stay.reviewCount, 'review')} onClose={onClose} />
      {data && (
        <section>
          <Reviews reviews={data.items} />
          <Pages {...data} onTurn={setPage} />
        </section>
      )}
    </Modal>
  );
}
