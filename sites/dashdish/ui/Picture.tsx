import type { ReactNode } from 'react';
import type { Art } from '../model.ts';
import { DRAWINGS } from './drawings.tsx';

const TINTS = ['#ffd9c7', '#e6d3ee', '#dcecc4', '#ffe58f', '#cfe9e4', '#ffd3dc', '#f6dfb8'];

export function Picture({ art }: { art: Art }): ReactNode {
  return (
    <svg
      className="picture"
      viewBox="0 0 120 100"
      aria-hidden
      stroke="#3b1743"
      strokeWidth="2"
      strokeLinejoin="round"
      strokeLinecap="round"
    >
      {DRAWINGS[art.shape](art.colour)}
    </svg>
  );
}

/** A dish on a tablecloth, whose colour and pattern follow from a name. */
export function Cover({ art, name }: { art: Art; name: string }): ReactNode {
  const hash = [...name].reduce((sum, letter) => sum + letter.charCodeAt(0), 0);
  return (
    <span className={`cover cloth-${hash % 3}`} style={{ backgroundColor: TINTS[hash % TINTS.length] }}>
      <Picture art={art} />
    </span>
  );
}
