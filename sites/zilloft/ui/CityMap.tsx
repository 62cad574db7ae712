import { Maximize, Minus, Navigation2, Plus } from 'lucide-react';
import { type PointerEvent, type ReactNode, useRef, useState } from 'react';
import { clamp } from '../../kit/common/numbers.ts';
import { classes } from '../../kit/ui/classes.ts';
import { Refusal } from '../../kit/ui/Form.tsx';
import { useEscape, useResource } from '../../kit/ui/hooks.ts';
import { setup } from '../../kit/ui/setup.ts';
import type { Card, ResultsView } from '../views.ts';
import { shortPrice } from './format.ts';
import { HomeCard } from './HomeCard.tsx';
import { useQuery } from './query.ts';

/** The middle of the view, in the map's own units. */
const WHOLE_CITY = { x: 50, y: 50, zoom: 1 };
const MAX_ZOOM = 4;

interface Props {
  cityId: string;
  results: ResultsView;
  hoveredId: string | undefined;
  onSaved(): void;
}

export function CityMap({ cityId, results, hoveredId, onSaved }: Props): ReactNode {
  const query = useQuery();
  const [view, setView] = useState(WHOLE_CITY);
  const [openId, setOpenId] = useState<string>();
  const grip = useRef<{ clientX: number; clientY: number; x: number; y: number }>(undefined);
  const { x, y, zoom } = view;
  const reach = 50 / zoom;
  const area = [x - reach, y - reach, x + reach, y + reach].map((edge) => edge.toFixed(1)).join();
  const open = results.pins.find(({ id }) => id === openId);

  const zoomBy = (step: number): void => setView({ x, y, zoom: clamp(zoom + step, 1, MAX_ZOOM) });
  const grab = ({ target, currentTarget, pointerId, clientX, clientY }: PointerEvent): void => {
    if (target instanceof HTMLButtonElement) return;
    currentTarget.setPointerCapture(pointerId);
    grip.current = { clientX, clientY, x, y };
    setOpenId(undefined);
  };
  const pan = ({ currentTarget, clientX, clientY }: PointerEvent): void => {
    const from = grip.current;
    if (!from) return;
    setView({
      x: clamp(from.x - ((clientX - from.clientX) * 2 * reach) / currentTarget.clientWidth, 0, 100),
      y: clamp(from.y - ((clientY - from.clientY) * 2 * reach) / currentTarget.clientHeight, 0, 100),
      zoom,
    });
  };

  return (
    <section className="map" aria-label="Map">
      <div
        className="map-surface"
        onPointerDown={grab}
        onPointerMove={pan}
        onLostPointerCapture={() => {
          grip.current = undefined;
        }}
        onWheel={({ deltaY }) => zoomBy(-Math.sign(deltaY) / 4)}
      >
        <div
          className="map-layer"
          style={{
            width: `${zoom * 100}%`,
            height: `${zoom * 100}%`,
            left: `${50 - x * zoom}%`,
            top: `${50 - y * zoom}%`,
          }}
        >
          <img src={`${setup.base}maps/${cityId}`} alt="" draggable={false} />
          {results.neighborhoods.map((name, index) => (
            <span
              key={name}
              className="district"
              style={{ left: index % 2 ? '74%' : '26%', top: index < 2 ? '24%' : '76%' }}
            >
              {name}
            </span>
          ))}
          {results.pins
            .filter((pin) => Math.abs(pin.x - x) <= reach && Math.abs(pin.y - y) <= reach)
            .map((pin) => (
              <button
                key={pin.id}
                type="button"
                className={classes('pin', [openId, hoveredId].includes(pin.id) && 'lit')}
                style={{ left: `${pin.x}%`, top: `${pin.y}%` }}
                onClick={() => setOpenId(pin.id)}
              >
                {shortPrice(pin.priceCents)}
              </button>
            ))}
        </div>
      </div>
      <div className="row map-actions">
        {view !== WHOLE_CITY && area !== query.get('area') && (
          <button type="button" onClick={() => query.set({ area })}>
            Search this area
          </button>
        )}
        {query.get('area') && (
          <button type="button" onClick={() => query.set({ area: '' })}>
            Remove map boundary
          </button>
        )}
      </div>
      <span className="compass">
        <Navigation2 size={14} fill="currentColor" /> N
      </span>
      <div className="row map-zoom">
        <button
          type="button"
          className="round"
          aria-label="Zoom in"
          disabled={zoom === MAX_ZOOM}
          onClick={() => zoomBy(0.75)}
        >
          <Plus size={18} />
        </button>
        <button
          type="button"
          className="round"
          aria-label="Zoom out"
          disabled={zoom === 1}
          onClick={() => zoomBy(-0.75)}
        >
          <Minus size={18} />
        </button>
        <button
          type="button"
          className="round"
          aria-label="Show the whole city"
          disabled={view === WHOLE_CITY}
          onClick={() => setView(WHOLE_CITY)}
        >
          <Maximize size={16} />
        </button>
      </div>
      {open && (
        <Preview
          key={open.id}
          id={open.id}
          isAbove={open.y > y}
          onSaved={onSaved}
          onClose={() => setOpenId(undefined)}
        />
      )}
    </section>
  );
}

/** Sits in the half of the map that its pin is not in. */
function Preview({
  id,
  isAbove,
  onSaved,
  onClose,
}: {
  id: string;
  isAbove: boolean;
  onSaved(): void;
  onClose(): void;
}): ReactNode {
  const { data, error, reload } = useResource<Card>(`homes/${id}/card`);
  useEscape(onClose);
  return (
    <div className={classes('preview', isAbove && 'above')}>
      <Refusal error={error} />
      {data && (
        <HomeCard
          home={data}
          onSaved={() => {
            reload();
            onSaved();
          }}
        />
      )}
    </div>
  );
}
