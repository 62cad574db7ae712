import { Maximize, Minus, Navigation2, Plus } from 'lucide-react';
import { type PointerEvent, type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import { clamp } from '../../kit/common/numbers.ts';
import { api } from '../../kit/ui/api.ts';
import { classes } from '../../kit/ui/classes.ts';
import { Refusal } from '../../kit/ui/Form.tsx';
import { useDebounced, useEscape, useResource } from '../../kit/ui/hooks.ts';
import { setup } from '../../kit/ui/setup.ts';
import type { Card, ResultsView } from '../views.ts';
import { HomeCard } from './HomeCard.tsx';
import { useQuery } from './query.ts';

/** The middle of the view, in the map's own units. */
const WHOLE_CITY = { x: 50, y: 50, zoom: 1 };
const MAX_ZOOM = 4;
const REDRAW_DELAY_MS = 80;
const DRAG_THRESHOLD_PX = 4;

interface Props {
  cityId: string;
  results: ResultsView;
  hoveredId: string | undefined;
  onSaved(): void;
}

export function CityMap({ cityId, results, hoveredId, onSaved }: Props): ReactNode {
  const query = useQuery();
  const [view, setView] = useState(WHOLE_CITY);
  // The server draws the pins for the view at rest; until they come, the last ones move with the ground.
  const settled = useDebounced(view, REDRAW_DELAY_MS);
  const [drawn, setDrawn] = useState(view);
  const [size, setSize] = useState<{ width: number; height: number }>();
  const [opened, setOpened] = useState<{ id: string; isAbove: boolean; search: string }>();
  const surface = useRef<HTMLDivElement>(null);
  const grip = useRef<{ clientX: number; clientY: number; x: number; y: number }>(undefined);
  const { x, y, zoom } = view;
  const reach = 50 / zoom;
  const area = [x - reach, y - reach, x + reach, y + reach].map((edge) => edge.toFixed(1)).join();
  const open = opened?.search === query.text ? opened : undefined;

  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      const { width = 0, height = 0 } = entry?.contentRect ?? {};
      if (width >= 1 && height >= 1) setSize({ width, height });
    });
    if (surface.current) observer.observe(surface.current);
    return () => observer.disconnect();
  }, []);

  const frameOf = (shown: typeof view, more = {}): string => {
    const lit = [open?.id, hoveredId].filter(Boolean).join();
    const frame = Object.entries({ ...shown, ...size, scale: clamp(devicePixelRatio, 1, 2), lit, ...more });
    return [query.text, ...frame.map(([name, value]) => `${name}=${value}`)].filter(Boolean).join('&');
  };

  const zoomBy = (step: number): void => setView({ x, y, zoom: clamp(zoom + step, 1, MAX_ZOOM) });
  const grab = ({ currentTarget, pointerId, clientX, clientY }: PointerEvent): void => {
    currentTarget.setPointerCapture(pointerId);
    grip.current = { clientX, clientY, x, y };
    setOpened(undefined);
  };
  const hasMoved = ({ clientX, clientY }: PointerEvent): boolean =>
    !grip.current || Math.hypot(clientX - grip.current.clientX, clientY - grip.current.clientY) > DRAG_THRESHOLD_PX;
  const openPin = async (event: PointerEvent): Promise<void> => {
    if (hasMoved(event)) return;
    const box = event.currentTarget.getBoundingClientRect();
    const at = { left: event.clientX - box.left, top: event.clientY - box.top };
    const { homeId } = await api<{ homeId?: string }>('GET', `cities/${cityId}/pin?${frameOf(view, at)}`);
    if (homeId) setOpened({ id: homeId, isAbove: at.top > box.height / 2, search: query.text });
  };
  const pan = (event: PointerEvent): void => {
    const { currentTarget, clientX, clientY } = event;
    const from = grip.current;
    if (!from || !hasMoved(event)) return;
    setView({
      x: clamp(from.x - ((clientX - from.clientX) * 2 * reach) / currentTarget.clientWidth, 0, 100),
      y: clamp(from.y - ((clientY - from.clientY) * 2 * reach) / currentTarget.clientHeight, 0, 100),
      zoom,
    });
  };

  return (
    <section className="map" aria-label="Map">
      <div
        ref={surface}
        className="map-surface"
        onPointerDown={grab}
        onPointerMove={pan}
        onPointerUp={openPin}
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
          {size && (
            <img
              className="pins"
              src={`${setup.base}maps/${cityId}/pins?${frameOf(settled)}`}
              alt="Price pins"
              draggable={false}
              style={{
                left: `${drawn.x - 50 / drawn.zoom}%`,
                top: `${drawn.y - 50 / drawn.zoom}%`,
                width: `${100 / drawn.zoom}%`,
                height: `${100 / drawn.zoom}%`,
              }}
              onLoad={() => setDrawn(settled)}
            />
          )}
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
          isAbove={open.isAbove}
          onSaved={onSaved}
          onClose={() => setOpened(undefined)}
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
