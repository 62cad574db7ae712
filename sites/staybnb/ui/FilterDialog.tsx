import { type ReactNode, useState } from 'react';
import { counted } from '../../kit/common/words.ts';
import { useResource } from '../../kit/ui/hooks.ts';
import { Modal } from '../../kit/ui/Modal.tsx';
import { track } from '../../kit/ui/track.ts';
import type { Filters, Search } from '../model.ts';
import { goTo, NO_FILTERS, queryOf } from './address.ts';
import { AMENITIES, AMENITY_KEYS, type Amenity } from './constants.ts';
import { PriceSlider } from './PriceSlider.tsx';
import { DialogTitle } from './parts.tsx';

export function FilterDialog({
  search,
  areas,
  onClose,
}: {
  search: Search;
  areas: string[];
  onClose(): void;
}): ReactNode {
  const [draft, setDraft] = useState(search);
  const { data: count } = useResource<number>(`count?${queryOf(draft)}`);
  const { priceMin, priceMax, amenities, instantBook } = draft;
  const change = (filters: Partial<Filters>): void => setDraft((current) => ({ ...current, ...filters }));

  const close = (): void => {
    track('filter_modal_close');
    onClose();
  };
  const apply = (): void => {
    track('filter_apply', { priceMin, priceMax, amenities, instantBook });
    close();
    goTo('results', { ...draft, page: 1 });
  };
  const toggle = (amenity: Amenity, checked: boolean): void => {
    track('amenity_toggle', { amenity, checked });
    change({ amenities: checked ? [...amenities, amenity] : amenities.filter((other) => other !== amenity) });
  };
  const choice = (
    label: string,
    key: 'area' | 'place' | 'bedrooms' | 'refund',
    options: [string | number, string][],
  ): ReactNode => (
    <label className="entry">
      {label}
      <select value={draft[key]} onChange={({ target }) => change({ [key]: options[target.selectedIndex]?.[0] })}>
        {options.map(([value, name]) => (
          <option key={value} value={value}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );

  return (
    <Modal label="Filters" className="dialog" onClose={close}>
      <DialogTitle title="Filters" onClose={close} />
      <section>
        <h3>Price range</h3>
        <p className="soft">For one night, before fees and taxes</p>
        <PriceSlider range={draft} onChange={change} />
      </section>
      <section>
        <h3>Amenities</h3>
        <div className="amenities">
          {AMENITY_KEYS.map((key) => (
            <label key={key}>
              <input
                type="checkbox"
                checked={amenities.includes(key)}
                onChange={({ target }) => toggle(key, target.checked)}
              />
              {AMENITIES[key]}
            </label>
          ))}
        </div>
      </section>
      <section className="spread">
        <div>
          <h3>Instant Book</h3>
          <p className="soft">No waiting for the host to accept</p>
        </div>
        <button
          type="button"
          role="switch"
          aria-label="Instant Book"
          aria-checked={instantBook}
          onClick={() => {
            track('instant_book_toggle', { checked: !instantBook });
            change({ instantBook: !instantBook });
          }}
        />
      </section>
      <section className="entries">
        {choice('Neighbourhood', 'area', [['', 'Any'], ...areas.map((area): [string, string] => [area, area])])}
        {choice('Type of place', 'place', [
          ['any', 'Any'],
          ['entire', 'Entire home'],
          ['room', 'Private room'],
        ])}
        {choice('Bedrooms', 'bedrooms', [
          [0, 'Any'],
          ...[2, 3, 4].map((least): [number, string] => [least, `${least} or more`]),
        ])}
        {choice('Cancellation', 'refund', [
          ['any', 'Any'],
          ['full', 'Full refund'],
        ])}
      </section>
      <footer className="spread">
        <button type="button" className="plain" onClick={() => change(NO_FILTERS)}>
          Clear all
        </button>
        <button type="button" className="primary" onClick={apply}>
          Show {count === undefined ? 'stays' : counted(count, 'stay')}
        </button>
      </footer>
    </Modal>
  );
}
