import { memo, type ReactNode } from 'react';
import type { Place, Point } from '../model.ts';

const AVENUES = 'M0 200H1280M0 320H1280M0 500H1280M140 0V660M340 0V660M500 0V660M640 0V660M780 0V660M1020 160V660';
const SHORE = 'M1280 200C1190 240 1200 330 1170 420S1120 560 1040 610 930 640 880 660H1280Z';
const RIVER = 'M880 -10C925 80 885 140 900 220S915 330 898 420 890 560 920 670';
const DISTRICTS: [string, number, number][] = [
  ['NORTHGATE', 700, 56],
  ['COLLEGE HILL', 560, 114],
  ['DOWNTOWN', 770, 174],
  ['FOUNDRY', 1070, 284],
  ['HARBORSIDE', 1020, 474],
  ['OLD TOWN', 780, 604],
  ['WESTMERE', 540, 614],
  ['FERNHOLLOW', 240, 584],
];

const City = memo(function City(): ReactNode {
  return (
    <>
      <pattern id="blocks" width="20" height="20" patternUnits="userSpaceOnUse">
        <rect x="1.5" y="1.5" width="17" height="17" rx="2" fill="#202328" />
      </pattern>
      <rect width="1280" height="660" fill="#2a2e34" />
      <rect width="1280" height="660" fill="url(#blocks)" />
      <g fill="#22362a">
        <rect x="542" y="262" width="76" height="96" rx="6" />
        <rect x="762" y="42" width="96" height="76" rx="6" />
        <rect x="602" y="582" width="96" height="56" rx="6" />
        <rect x="182" y="382" width="136" height="96" rx="6" />
        <ellipse cx="960" cy="560" rx="26" ry="16" />
      </g>
      <rect x="962" y="22" width="256" height="126" rx="10" fill="#272b33" />
      <path d="M985 105 1195 45M1000 50 1190 100" stroke="#424853" strokeWidth="10" />
      <path d="M985 105 1195 45M1000 50 1190 100" stroke="#8a919c" strokeDasharray="6 6" />
      <path d="M1005 140h30M1065 140h30M1125 140h30" stroke="#59606d" strokeWidth="9" />
      <path d={RIVER} fill="none" stroke="#14283a" strokeWidth="30" />
      <path d={AVENUES} stroke="#3d434c" strokeWidth="5" />
      <path
        d="M380 660C420 470 480 440 640 430S840 400 860 330M400 0C430 90 520 60 640 200"
        fill="none"
        stroke="#4a505a"
        strokeWidth="4"
      />
      <path
        d="M0 290C300 250 520 400 720 335S760 120 740 0"
        fill="none"
        stroke="#616975"
        strokeDasharray="2 5"
        strokeWidth="3"
      />
      <path d={SHORE} fill="#14283a" />
      <g className="map-names">
        {DISTRICTS.map(([name, x, y]) => (
          <text key={name} x={x} y={y}>
            {name}
          </text>
        ))}
        <text x="1090" y="38">
          SWY AIRPORT
        </text>
        <text x="1195" y="580" fill="#5583a8">
          SELWICK BAY
        </text>
      </g>
    </>
  );
});

interface Props {
  pickup?: Place | undefined;
  destination?: Place | undefined;
  route?: Point[] | undefined;
}

export function CityMap({ pickup, destination, route }: Props): ReactNode {
  const points = route?.map(({ x, y }) => `${x},${y}`).join(' ');
  const isPickupLower = !pickup || !destination || pickup.y >= destination.y;
  return (
    <svg className="map" viewBox="0 0 1280 660" preserveAspectRatio="xMaxYMid slice" aria-hidden>
      <City />
      {points && <polyline className="map-route" points={points} />}
      {pickup && <Pin place={pickup} color="#fff" isNameBelow={isPickupLower} />}
      {destination && <Pin place={destination} color="#c6ff2e" isNameBelow={!isPickupLower} />}
    </svg>
  );
}

function Pin({ place, color, isNameBelow }: { place: Place; color: string; isNameBelow: boolean }): ReactNode {
  const width = place.name.length * 7 + 20;
  const top = isNameBelow ? 14 : -40;
  return (
    <g transform={`translate(${place.x} ${place.y})`}>
      <circle r="7" fill="#15171a" stroke={color} strokeWidth="4" />
      <rect x={-width / 2} y={top} width={width} height="26" rx="7" fill={color} />
      <text className="map-pin" y={top + 17}>
        {place.name}
      </text>
    </g>
  );
}
