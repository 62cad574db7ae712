import { Bookmark as BookmarkIcon, ChevronDown, Clock, CornerUpRight, MapPin, Phone, Share2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { WEEKDAYS, weekdayOf } from '../../kit/common/dates.ts';
import { setup } from '../../kit/ui/setup.ts';
import type { Bookmark, Category, PlaceView } from '../model.ts';
import { ChipBar } from './ChipBar.tsx';
import { Picture } from './Picture.tsx';
import { Rating } from './Rating.tsx';
import { SaveDialog } from './SaveDialog.tsx';
import { ShareDialog } from './ShareDialog.tsx';

interface Props {
  place: PlaceView;
  onDirections(): void;
  onNearby(category: Category): void;
  onBookmark(bookmark: Bookmark | undefined): void;
  notify(message: string): void;
}

export function PlaceDetail({ place, onDirections, onNearby, onBookmark, notify }: Props): ReactNode {
  const [dialog, setDialog] = useState<'save' | 'share'>();
  const close = (): void => setDialog(undefined);
  const { bookmark } = place;
  return (
    <article className="place">
      <Picture place={place} />
      <header>
        <h1>{place.name}</h1>
        <Rating place={place} />
        <div className="actions">
          <button type="button" id="directions-btn" className="button primary" onClick={onDirections}>
            <CornerUpRight size={16} /> Directions
          </button>
          <button type="button" className="button" onClick={() => setDialog('save')}>
            <BookmarkIcon size={16} fill={bookmark ? 'currentColor' : 'none'} /> {bookmark ? 'Saved' : 'Save'}
          </button>
          <button type="button" className="button" onClick={() => setDialog('share')}>
            <Share2 size={16} /> Share
          </button>
        </div>
        {bookmark && <small>Saved in {[bookmark.list, bookmark.note].filter(Boolean).join(' · ')}</small>}
      </header>
      <section>
        <h2>Nearby</h2>
        <ChipBar onSelect={onNearby} />
      </section>
      <section className="facts">
        <p>{place.about}</p>
        <p className="fact">
          <MapPin size={16} /> {place.address}, Seattle, WA
        </p>
        <Hours hours={place.hours} />
        <p className="fact">
          <Phone size={16} /> {place.phone}
        </p>
      </section>
      <section>
        <h2>Reviews</h2>
        {place.reviews.map(({ author, stars, text }) => (
          <div key={author} className="review">
            <b>{author}</b> <span className="stars">{'★'.repeat(stars).padEnd(5, '☆')}</span>
            <p>{text}</p>
          </div>
        ))}
      </section>
      {dialog === 'save' && <SaveDialog place={place} onChange={onBookmark} onClose={close} />}
      {dialog === 'share' && <ShareDialog subject={place.name} placeId={place.id} notify={notify} onClose={close} />}
    </article>
  );
}

function Hours({ hours }: Pick<PlaceView, 'hours'>): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" className="fact" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        <Clock size={16} /> Today: {hours[weekdayOf(setup.today)] ?? 'Closed'} <ChevronDown size={16} />
      </button>
      {isOpen && (
        <table className="hours">
          <tbody>
            {WEEKDAYS.map((day, index) => (
              <tr key={day}>
                <th scope="row">{day}</th>
                <td>{hours[index] ?? 'Closed'}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </>
  );
}
