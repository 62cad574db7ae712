import type { ReactNode } from 'react';
import type { Summary } from '../pages.ts';
import { FOOD } from './food.tsx';

const CLOTHS = ['#7b4a2d', '#2f4a43', '#d9c7a3', '#33394d', '#a8553b', '#8a9672'];
const PLATES = ['#fbf7ee', '#dfe7e4', '#f1e2c8', '#c9d6e2', '#fffdf8'];
const DRINKS = ['#6d1225', '#e9cf7a', '#d9803a'];

/** A laid table from above, with a dish of the cuisine. `picture` varies the cloth, crockery, drink and dish. */
export function Picture({ of: { cuisine, picture } }: { of: Pick<Summary, 'cuisine' | 'picture'> }): ReactNode {
  const hasChopsticks = cuisine === 'Japanese' || cuisine === 'Thai';
  const weave =
    picture % 2
      ? 'M0 30H240M0 75H240M0 120H240M0 165H240'
      : 'M20 0V180M70 0V180M120 0V180M170 0V180M220 0V180M0 40H240M0 90H240M0 140H240';
  return (
    <svg className="picture" viewBox="0 0 240 180" preserveAspectRatio="xMidYMid slice" aria-hidden>
      <rect width="240" height="180" fill={CLOTHS[picture % CLOTHS.length]} />
      <path d={weave} stroke={picture % 2 ? '#0003' : '#fff1'} strokeWidth={picture % 2 ? 1.5 : 22} />
      <g transform={`translate(120 90) rotate(${(picture % 5) * 7 - 14})`}>
        <rect x="-106" y="-48" width="30" height="96" rx="2" fill="#f4ecdb" />
        {hasChopsticks ? (
          <path d="M-96-54l3 108M-86-54l-2 108" stroke="#4a2416" strokeWidth="3" strokeLinecap="round" />
        ) : (
          <path
            d="M-97 40V-38M-101-38v14q4 8 8 0v-14M-84 40V-38q6 14 0 34"
            fill="none"
            stroke="#8d9094"
            strokeWidth="2.4"
            strokeLinecap="round"
          />
        )}
        <circle cx="94" cy="-38" r="19" fill="#fff5" stroke="#fffa" />
        <circle cx="94" cy="-38" r="13" fill={DRINKS[picture % DRINKS.length]} />
        <circle cx="92" cy="38" r="13" fill="#f6efe0" />
        <circle cx="92" cy="38" r="5" fill="#f3b13c" />
        <circle cx="3" cy="5" r="69" fill="#0004" />
        <circle r="68" fill={PLATES[picture % PLATES.length]} />
        <circle r="58" fill="none" stroke="#0002" />
        <g transform={`rotate(${(picture % 7) * 12 - 36})`}>{FOOD[cuisine](picture % 3)}</g>
      </g>
    </svg>
  );
}
