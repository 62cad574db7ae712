import type { ReactNode } from 'react';
import type { Cuisine } from '../model.ts';

function ring(count: number, radius: number, shape: ReactNode, offset = 0): ReactNode {
  return Array.from({ length: count }, (_, index) => offset + (index * 360) / count).map((angle) => (
    <g key={angle} transform={`rotate(${angle}) translate(0 ${-radius})`}>
      {shape}
    </g>
  ));
}

function row(offsets: number[], shape: ReactNode): ReactNode {
  return offsets.map((x) => (
    <g key={x} transform={`translate(${x})`}>
      {shape}
    </g>
  ));
}

const leaf = <path d="M0-7q8 7 0 14q-8-7 0-14" fill="#4c7d35" />;
const lemon = <path d="M-11 0a11 11 0 0 0 22 0z" fill="#f6e27a" stroke="#e5bd25" strokeWidth="2" />;
const noodles = ring(11, 18, <path d="M-20 4q18-26 38 0q-16-14-30 6" fill="none" stroke="#f2d283" strokeWidth="3" />);

/** Each cuisine's dish, drawn around the middle of a plate, in one of three variants. */
export const FOOD: Record<Cuisine, (variant: number) => ReactNode> = {
  Italian: (variant) =>
    variant === 1 ? (
      <>
        <circle r="36" fill="#d9a94e" />
        {noodles}
        <circle r="17" fill="#b83a22" />
        {ring(3, 6, leaf)}
      </>
    ) : (
      <>
        <circle r="52" fill="#c4452a" stroke="#dfa85c" strokeWidth="9" />
        {ring(6, 31, <circle r="10" fill="#fbf0d0" />)}
        {ring(6, 19, variant ? <circle r="7" fill="#8a1f1a" /> : leaf, 30)}
        {ring(6, 0, <path d="M0 0V-55" stroke="#7a2c1866" />, 15)}
      </>
    ),
  Japanese: (variant) => (
    <>
      {row(
        [-28, 0, 28],
        <>
          <rect x="-11" y="-42" width="22" height="44" rx="10" fill="#fff" stroke="#0002" />
          <rect x="-9" y="-40" width="18" height="40" rx="7" fill={['#f08a54', '#c23b47', '#f2c94c'][variant]} />
          <path d="M-8-30l16-5M-8-19l16-5M-8-8l16-5" stroke="#fff8" strokeWidth="1.5" />
          <circle cy="24" r="11" fill="#fff" stroke="#1f2e22" strokeWidth="3.5" />
          <circle cy="24" r="4.5" fill={variant ? '#79a544' : '#e2653c'} />
        </>,
      )}
      <circle cy="48" r="5" fill="#9bbb59" />
    </>
  ),
  Mexican: (variant) => (
    <>
      {ring(
        3,
        28,
        <>
          <circle r="25" fill={variant === 2 ? '#8b7f9c' : '#ecc972'} stroke="#0002" />
          <rect x="-21" y="-9" width="42" height="18" rx="9" fill={variant ? '#7a3b1d' : '#c8612b'} />
          {row(
            [-13, 0, 13],
            <>
              <circle cy="-3" r="3.5" fill="#5d9a3c" />
              <rect x="1" y="2" width="4" height="4" fill="#fdf3ee" />
              <circle cx="-4" cy="4" r="2.5" fill="#d8352a" />
            </>,
          )}
        </>,
      )}
      {ring(3, 46, <path d="M-9 0a9 9 0 0 0 18 0z" fill="#b9d66b" stroke="#5d9a3c" strokeWidth="2" />, 60)}
    </>
  ),
  French: (variant) => (
    <>
      {ring(18, 46, <circle r="8" fill="#c98d45" />)}
      <circle r="45" fill="#f0d596" />
      {ring(14, 31, <ellipse rx="6" ry="12" fill={['#e3a23f', '#b92b3a', '#5b3566'][variant]} stroke="#7c3f1c" />)}
      {ring(7, 11, <ellipse rx="5" ry="9" fill={['#eebb5e', '#d4484f', '#7a4a86'][variant]} stroke="#7c3f1c" />)}
      {leaf}
    </>
  ),
  Indian: (variant) => (
    <>
      {['#c9501f', '#e3ae2e', '#5c7f35'].map((curry, index) => (
        <g key={curry} transform={`rotate(${((index + variant) % 3) * 66 - 66}) translate(0 -35)`}>
          <circle r="17" fill={curry} stroke="#a9abae" strokeWidth="3" />
          {ring(3, 7, <rect x="-3" y="-3" width="6" height="6" rx="2" fill="#fff7" />)}
        </g>
      ))}
      <path d="M-2 8q50-10 44 20q-14 30-42 22z" fill="#e8c386" stroke="#c9984e" />
      {row([12, 26], <path d="M0 20v1M-3 36v1" stroke="#96602a" strokeWidth="5" strokeLinecap="round" />)}
      <g transform="translate(-18 22)">
        <circle r="22" fill="#fffaf0" stroke="#0002" />
        {ring(9, 12, <path d="M-3 0l6 2" stroke="#e7b13a" strokeWidth="2" />)}
      </g>
    </>
  ),
  Seafood: (variant) =>
    variant === 1 ? (
      <>
        <path d="M-52 0q36-40 80-4l22-16l-6 20l6 20l-22-16q-44 36-80-4" fill="#8fa3ad" stroke="#55676f" />
        {row([-18, -4, 10], <path d="M2-13l-5 24" stroke="#4a3a2c" strokeWidth="3" />)}
        <circle cx="-38" cy="-3" r="3" fill="#222" />
        {ring(2, 42, lemon)}
      </>
    ) : (
      <>
        <circle r="56" fill="#d9edf2" />
        {ring(
          6 + variant,
          35,
          <>
            <path d="M0 19q-20-18-10-33q10-8 20 0q10 15-10 33" fill="#f3efe4" stroke="#77736a" strokeWidth="3" />
            <ellipse cy="-2" rx="6" ry="9" fill="#c9b99c" />
          </>,
        )}
        {ring(2, -2, lemon)}
      </>
    ),
  Steakhouse: (variant) => (
    <>
      <path
        d="M-46-14q8-34 46-28q40 2 38 28q-4 26-38 22q-22 12-38 2q-10-8-8-24"
        fill="#74361f"
        stroke="#d8a56a"
        strokeWidth="3"
      />
      {row([-28, -12, 4, 20], <path d="M6-34l-10 36" stroke="#35170d" strokeWidth="3.5" strokeLinecap="round" />)}
      <rect x="-10" y="-24" width="14" height="12" rx="3" fill="#f7e6a0" />
      {row(
        [-26, -15, -4, 7, 18],
        variant === 1 ? (
          <circle cx="4" cy="32" r="7" fill="#d9a34a" stroke="#a9752a" />
        ) : (
          <path d="M0 20l7 26" stroke={variant ? '#5d8a3a' : '#ecc04f'} strokeWidth="6" strokeLinecap="round" />
        ),
      )}
    </>
  ),
  Thai: (variant) => (
    <>
      <circle r="52" fill={['#d9822f', '#a9b95e', '#c2512b'][variant]} />
      {noodles}
      {ring(
        3,
        32,
        <path d="M-9 4a10 10 0 1 1 17 3" fill="none" stroke="#f59a78" strokeWidth="7" strokeLinecap="round" />,
      )}
      {ring(3, 40, <circle r="4" fill="none" stroke="#b3161b" strokeWidth="2.5" />, 60)}
      {ring(4, 7, leaf)}
    </>
  ),
};
