import type { ReactNode } from 'react';

const BACKDROPS = ['#cfe3df', '#f1d9c2', '#dcd8ec', '#e3e6c6', '#f0d2d0', '#cfdcea'];
const SKINS = ['#f6d3b8', '#e8b48f', '#c98f64', '#a06a44', '#754a2e'];
const HAIR_COLORS = ['#241c19', '#4d3020', '#8c4a26', '#c69a52', '#96969a'];
const SHIRTS = ['#14514f', '#b2602c', '#39476b', '#73394c', '#55663a', '#3b3b40'];
const HAIRCUTS = [
  { front: 'M19 29c-3-20 29-20 26 0-2-6-4-8-7-9-5 3-12 3-16 3z' },
  { front: 'M19 30c-2-21 28-21 26 0-6-2-11-6-13-10-2 4-7 8-13 10z', back: 'M16 30c0-25 32-25 32 0l2 19H14z' },
  { front: 'M20 26c0-15 24-15 24 0-6-6-18-6-24 0z', back: 'M14 24a18 17 0 1 1 36 0 18 15 0 1 1-36 0z' },
  { front: 'M19 29c-1-19 27-19 26 0-4-9-22-9-26 0z', back: 'M25 11a7 7 0 1 1 14 0 7 7 0 1 1-14 0z' },
  { front: 'M19 26c0-17 26-17 26 0l-4-3H23z', back: 'M16 29c0-24 32-24 32 0v11H16z' },
  { front: 'M20 25c1-13 23-13 24 0-5-7-19-7-24 0z' },
];

export function Avatar({ look, size = 48 }: { look: number; size?: number }): ReactNode {
  let rest = look;
  const next = <Item,>(items: Item[]): Item | undefined => {
    const item = items[rest % items.length];
    rest = Math.floor(rest / items.length);
    return item;
  };
  const [backdrop, skin, hair, shirt] = [BACKDROPS, SKINS, HAIR_COLORS, SHIRTS].map(next);
  const haircut = next(HAIRCUTS);
  const hasGlasses = next([true, false, false]);

  return (
    <svg className="avatar" viewBox="0 0 64 64" width={size} height={size} aria-hidden>
      <path d="M0 0h64v64H0z" fill={backdrop} />
      <path d={haircut?.back} fill={hair} />
      <path d="M8 64c0-23 48-23 48 0z" fill={shirt} />
      <path d="M27 38h10v10c-2 5-8 5-10 0z" fill={skin} />
      <ellipse cx="32" cy="29" rx="12" ry="14" fill={skin} />
      <path d={haircut?.front} fill={hair} />
      <g fill="none" stroke="#2b211c" strokeLinecap="round">
        <path d="M27 29.5v1M37 29.5v1" strokeWidth="2.2" />
        <path d="M28 36q4 3.5 8 0" strokeWidth="1.3" />
        {hasGlasses && <path d="M23 27h8v6h-8zM33 27h8v6h-8zM31 29h2" strokeLinejoin="round" />}
      </g>
    </svg>
  );
}
