import type { ReactNode } from 'react';

const GROUNDS = ['#d9d2fb', '#c5f3e2', '#ffe2c2', '#cfe6fb', '#fbd5e3'];
const SKINS = ['#f6d3b8', '#e6b48f', '#c98d62', '#9c6540', '#71472c'];
const HAIRS = ['#251c1a', '#563621', '#a6622c', '#d6b066', '#8b8891'];
const SHIRTS = ['#3b2a86', '#13795b', '#c4533c', '#28598f', '#33303f', '#d9a227'];
const CUTS = [
  'M19 28c-2-19 28-19 26 0-3-5-5-8-13-8s-10 3-13 8z',
  'M16 46c-5-42 37-42 32 0h-5c2-12 1-19-3-25-5 4-12 5-19 6-1 7-1 12 0 19z',
  'M19 29c-8-9 0-18 6-17 4-5 11-5 14 0 8 0 13 9 6 17-2-6-6-8-13-8s-11 2-13 8z',
  'M19 28c-1-9 3-13 8-14-3-10 13-10 10 0 6 1 9 6 8 14-5-2-10-5-13-8-3 3-8 6-13 8z',
  'M19 29c-4-16 12-21 27-15 1 5 1 10-1 15l-3-8c-7 2-14 2-20 1z',
];

/** A portrait drawn from the name, so that a person looks the same on every page. */
export function Avatar({ name, size = 52 }: { name: string; size?: number }): ReactNode {
  const hash = [...name].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) >>> 0, 7);
  const from = (items: string[], shift: number): string | undefined => items[(hash >>> shift) % items.length];
  return (
    <svg className="avatar" viewBox="0 0 64 64" width={size} height={size} aria-hidden>
      <rect width="64" height="64" fill={from(GROUNDS, 0)} />
      <path d="M8 64c1-23 47-23 48 0z" fill={from(SHIRTS, 3)} />
      <path d="M27 38h10v10c-3 4-7 4-10 0zM20 29a12 14 0 1 0 24 0 12 14 0 1 0-24 0" fill={from(SKINS, 7)} />
      <ellipse cx="32" cy="30" rx="12" ry="14" fill={from(SKINS, 7)} />
      <path d={from(CUTS, 11)} fill={from(HAIRS, 15)} />
      <g fill="none" stroke="#2a1d1a" strokeLinecap="round">
        <path d="M27 30v.6M37 30v.6" strokeWidth="2.4" />
        <path d="M28 37q4 3 8 0" strokeWidth="1.3" />
        {hash % 4 === 0 && <path d="M23 27h8v7h-8zM33 27h8v7h-8zM31 30h2" />}
      </g>
    </svg>
  );
}
