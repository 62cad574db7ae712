import type { ReactNode } from 'react';
import type { Carrier } from '../model.ts';

export function Logo(): ReactNode {
  return (
    <svg width="32" height="32" viewBox="0 0 32 32" aria-hidden>
      <path d="M3 22a13 13 0 0 1 26 0z" fill="#ff7a2f" />
      <path d="M1 27 31 9 19 27l-4-5z" fill="#fff" />
    </svg>
  );
}

/** A tail fin in the airline's livery. */
export function Tail({ carrier }: { carrier: Carrier }): ReactNode {
  const emblems = ['M17 27l13-12-3 12z', 'M20 22a5 5 0 1 1 0 .1z', 'M13 29l18-9-.6 4-19 8zM19 20l13-6-.6 4-15 6z'];
  return (
    <svg className="tail" width="38" height="38" viewBox="0 0 40 40" aria-hidden>
      <path d="M3 35 26 5h11l-6 30z" fill={carrier.color} />
      <path d={emblems[carrier.name.length % emblems.length]} fill="#fff" />
    </svg>
  );
}

export function Sunrise(): ReactNode {
  return (
    <svg className="sunrise" viewBox="0 0 1280 380" preserveAspectRatio="xMidYMax slice" aria-hidden>
      <linearGradient id="dawn" x2="0" y2="1">
        <stop stopColor="#0b1638" />
        <stop offset=".45" stopColor="#27306b" />
        <stop offset=".78" stopColor="#c55a55" />
        <stop offset="1" stopColor="#ffa04d" />
      </linearGradient>
      <path d="M0 0h1280v380H0z" fill="url(#dawn)" />
      {Array.from({ length: 36 }, (_, star) => star * 137).map((step) => (
        <circle key={step} cx={(step * 7) % 1280} cy={(step * step) % 131} r="1" fill="#fff" opacity=".5" />
      ))}
      <circle cx="1010" cy="270" r="150" fill="#ffb45e" opacity=".16" />
      <circle cx="1010" cy="270" r="98" fill="#ffb45e" />
      <path d="M780 176q90-18 160-56" fill="none" stroke="#fff" strokeWidth="2" strokeDasharray="3 8" opacity=".6" />
      <g transform="translate(950 112) rotate(-20)" fill="#fff">
        <path d="M0 0h112q22 3 28 11-8 6-28 6H26Q8 14 0 0M4 2l-10-26h11L30 2M58 14 34 46h13l42-32" />
        <path d="M62 0 46-16h9L84 0" opacity=".7" />
        <path d="M36 6h74" stroke="#27306b" strokeWidth="2.5" strokeDasharray="3 4" />
      </g>
      <path d="M0 330q90-50 190-14 120-48 250 0t290 0 290-6 260 4v66H0z" fill="#ffd9b8" opacity=".5" />
      <path d="M0 360q140-40 300-6t340-4 330 0 310-4v34H0z" fill="#f4f5fa" />
    </svg>
  );
}

const SCENES: Record<string, { sky: string; picture: ReactNode }> = {
  CDG: {
    sky: '#f7c9b6',
    picture: (
      <>
        <path d="M0 130V102l8-9h34l8 9v-8l8-8h26l6 8v36zM186 130V98l8-9h30l8 9v8l8-8h32l8 8v24z" fill="#b9808a" />
        <path
          d="M139 6h2l5 54h5v5h-3l7 27h6v6h-4l15 32h-16q-16-34-32 0h-16l15-32h-4v-6h6l7-27h-3v-5h5z"
          fill="#2b2d5c"
        />
        <path d="M138 68h4l5 23h-14z" fill="#f7c9b6" />
      </>
    ),
  },
  HND: {
    sky: '#cfe0f7',
    picture: (
      <>
        <path d="M10 130Q90 90 122 36h28q36 56 116 94z" fill="#5670ad" />
        <path d="M122 36h28l18 26-14-5-8 10-10-11-11 10-7-9-14 5z" fill="#fff" />
        <path
          d="M22 74q36 7 72 0l-3 10H82v8h8v6h-8v32h-7V98H41v32h-7V98h-8v-6h8v-8h-9zm19 10v8h34v-8z"
          fill="#d8402f"
        />
      </>
    ),
  },
  HNL: {
    sky: '#ffdca8',
    picture: (
      <>
        <path d="m110 92 50-26 24 8 26-14 70 32z" fill="#4e8c68" />
        <path d="M0 90h280v40H0z" fill="#27a0b5" />
        <path d="M0 104q100 0 170 26H0z" fill="#fbecc8" />
        <path d="M52 122q-2-44 14-76" fill="none" stroke="#6b4630" strokeWidth="5" />
        <path
          d="M66 46Q40 30 22 56q22-12 44-10Q52 20 32 26q22 6 34 20 8-30 34-22-22 6-34 22 32-10 44 18Q90 48 66 46"
          fill="#1e6b4a"
        />
      </>
    ),
  },
  LHR: {
    sky: '#d9d6ee',
    picture: (
      <>
        <path
          d="M70 130V40h-3V36l9-14 7-18 7 18 9 14v4h-3v50h14l4-12 4 12h26l4-12 4 12h26l4-12 4 12h14v40z"
          fill="#3a3a6e"
        />
        <circle cx="83" cy="52" r="9" fill="#fff3d1" />
        <path d="M83 46v6h5" fill="none" stroke="#3a3a6e" strokeWidth="1.5" />
        <rect x="176" y="98" width="62" height="29" rx="4" fill="#d8402f" />
        <path d="M181 105h52M181 116h52" stroke="#fff3d1" strokeWidth="5" strokeDasharray="8 3" />
        <path d="M188 127h.1M226 127h.1" stroke="#1c1c38" strokeWidth="8" strokeLinecap="round" />
      </>
    ),
  },
};

export function Postcard({ code }: { code: string }): ReactNode {
  const scene = SCENES[code];
  return (
    <svg viewBox="0 0 280 130" style={{ background: scene?.sky }} aria-hidden>
      <circle cx="226" cy="40" r="20" fill="#ff8a45" />
      {scene?.picture}
    </svg>
  );
}
