import { MapPin, Search as SearchIcon } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { classes } from '../../kit/ui/classes.ts';
import { useDebounced, useEscape, useResource } from '../../kit/ui/hooks.ts';
import { track } from '../../kit/ui/track.ts';
import type { Destination, Search } from '../model.ts';
import { goTo } from './address.ts';
import { Calendar } from './Calendar.tsx';
import { dateRange, party } from './format.ts';
import { Steppers } from './Steppers.tsx';

type Section = 'where' | 'when' | 'who';

export function SearchPill({ search }: { search: Search }): ReactNode {
  const [draft, setDraft] = useState(search);
  const [open, setOpen] = useState<Section>();
  const soldOut = useResource<string[]>(
    open === 'when' ? `sold-out?where=${encodeURIComponent(draft.where)}` : undefined,
  );
  const change = (fields: Partial<Search>): void => setDraft({ ...draft, ...fields });
  const segment = (section: Section) => ({
    className: classes('segment', open === section && 'active'),
    onClick: () => {
      track('search_section_click', { section });
      setOpen(section);
    },
  });

  const submit = (): void => {
    const { where, checkin, checkout, adults, children, infants } = draft;
    if (!where.trim()) setOpen('where');
    else if (checkin && !checkout) setOpen('when');
    else {
      track('search_submit', { where, checkin, checkout, adults, children, infants });
      setOpen(undefined);
      goTo('results', { ...draft, page: 1, area: where === search.where ? draft.area : '' });
    }
  };

  return (
    <>
      {open && <Backdrop onClose={() => setOpen(undefined)} />}
      <div role="search" className={classes('pill', open && 'open')}>
        <div {...segment('where')}>
          <b>Where</b>
          <input
            aria-label="Where"
            placeholder="Search destinations"
            value={draft.where}
            onChange={({ target }) => {
              change({ where: target.value });
              setOpen('where');
            }}
            onKeyDown={({ key }) => key === 'Enter' && submit()}
            ref={(input) => void (open === 'where' && input?.focus())}
          />
        </div>
        <button type="button" {...segment('when')}>
          <b>When</b> <span>{draft.checkin ? dateRange(draft) : 'Add dates'}</span>
        </button>
        <button type="button" {...segment('who')}>
          <b>Who</b> <span>{party(draft)}</span>
        </button>
        <button type="button" className="go" aria-label="Search" onClick={submit}>
          <SearchIcon size={18} strokeWidth={2.6} />
        </button>
        {open && (
          <div className={`popover for-${open}`}>
            {open === 'where' && (
              <Suggestions
                typed={draft.where}
                onPick={(where) => {
                  track('autocomplete_select', { value: where });
                  change({ where });
                  setOpen(undefined);
                }}
              />
            )}
            {open === 'when' && <Calendar dates={draft} unavailableNights={soldOut.data ?? []} onChange={change} />}
            {open === 'who' && <Steppers guests={draft} onChange={change} />}
          </div>
        )}
      </div>
    </>
  );
}

function Backdrop({ onClose }: { onClose(): void }): ReactNode {
  useEscape(onClose);
  return <div className="pill-backdrop" onClick={onClose} />;
}

function Suggestions({ typed, onPick }: { typed: string; onPick(label: string): void }): ReactNode {
  const { data } = useResource<Destination[]>(`destinations?q=${encodeURIComponent(useDebounced(typed, 200))}`);
  if (data?.length === 0) return <p className="soft">We have no stays in a place by that name.</p>;
  return (
    <ul role="listbox" aria-label="Destinations">
      {data?.map(({ id, label, blurb }) => (
        <li key={id} role="option" onClick={() => onPick(label)}>
          <MapPin size={20} />
          <div>
            <b>{label}</b> <small>{blurb}</small>
          </div>
        </li>
      ))}
    </ul>
  );
}
