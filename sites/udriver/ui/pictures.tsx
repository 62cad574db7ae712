import { Briefcase, Building2, Hotel, House, Landmark, MapPin, Plane, TrainFront, Utensils } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ClassId, Suggestion } from '../model.ts';

export function Logo(): ReactNode {
  return (
    <span className="logo">
      <svg viewBox="0 0 28 28" width="28" aria-hidden>
        <rect width="28" height="28" rx="8" fill="#c6ff2e" />
        <path d="M8 22v-7a7 7 0 0 1 7-7h6" fill="none" stroke="#15171a" strokeWidth="4" strokeLinecap="round" />
        <circle cx="18.5" cy="18.5" r="2.5" fill="#15171a" />
      </svg>
      Kerbly
    </span>
  );
}

const ICONS = {
  home: House,
  work: Briefcase,
  airport: Plane,
  station: TrainFront,
  hotel: Hotel,
  office: Building2,
  restaurant: Utensils,
  venue: Landmark,
  address: MapPin,
};

export function PlaceIcon({ place }: { place: Suggestion }): ReactNode {
  const Icon = ICONS[place.shortcut ?? place.kind];
  return (
    <span className="place-icon">
      <Icon size={16} />
    </span>
  );
}

/** A car from the side: its paint, where its body starts and ends, and the corners of its cabin. */
const BODIES: Record<
  ClassId,
  { paint: string; ends: [number, number]; cabin: [number, number, number, number, number] }
> = {
  mini: { paint: '#ffb547', ends: [15, 65], cabin: [16, 22, 44, 54, 9] },
  go: { paint: '#e9edf0', ends: [5, 75], cabin: [15, 26, 47, 59, 10] },
  volt: { paint: '#c6ff2e', ends: [5, 75], cabin: [8, 29, 45, 62, 11] },
  noir: { paint: '#59606d', ends: [4, 77], cabin: [5, 9, 50, 58, 6] },
  wagon: { paint: '#6fb7ff', ends: [4, 76], cabin: [5, 13, 49, 61, 8] },
  van: { paint: '#c9cfd6', ends: [3, 77], cabin: [3, 5, 61, 73, 2] },
};

export function Car({ classId }: { classId: ClassId }): ReactNode {
  const { paint, ends, cabin } = BODIES[classId];
  const [rear, front] = ends;
  const [rearFoot, rearTop, frontTop, frontFoot, roof] = cabin;
  const outline = `M${rearFoot + 1} 20L${rearTop} ${roof}H${frontTop}L${frontFoot} 20Z`;
  return (
    <svg className="car" viewBox="0 0 80 40" aria-hidden>
      <path d={outline} fill="#22303c" stroke={paint} strokeWidth="2.5" strokeLinejoin="round" />
      <path d={`M${(rearTop + frontTop) / 2} ${roof}V20`} stroke={paint} strokeWidth="2" />
      <path d={`M${rear} 19H${frontFoot}L${front - 3} 22Q${front} 23 ${front} 27V32H${rear}Z`} fill={paint} />
      <path d={`M${front - 4} 25h4`} stroke="#fff8cf" strokeWidth="2" />
      <path d={`M${rear} 23h3`} stroke="#f0524f" strokeWidth="3" />
      {[rear + 13, front - 14].map((x) => (
        <circle key={x} cx={x} cy="32" r="4.5" fill="#aab1ba" stroke="#0b0c0e" strokeWidth="4" />
      ))}
    </svg>
  );
}
