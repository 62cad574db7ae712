import type { ReactNode } from 'react';
import type { Scene } from '../model.ts';

const INKS = ['#14514f', '#b2602c', '#39476b', '#73394c', '#55663a'];

/** By the last word of a company's name. */
const EMBLEMS: Record<string, string> = {
  Health: 'M20 10v20M10 20h20',
  Labs: 'M16 9h8M18 9v9l-7 12h18l-7-12V9',
  Robotics: 'M11 15h18v14H11zM20 15V9M16 21v2M24 21v2',
  Energy: 'M23 8 12 22h8l-3 10 11-14h-8z',
  Freight: 'M9 13l7 7-7 7M17 13l7 7-7 7M25 13l7 7-7 7',
  Pay: 'M9 13h22v15H9zM9 19h22',
  Foods: 'M11 29c0-13 6-18 18-18 0 13-6 18-18 18l10-10',
  Studio: 'M20 9l11 21H9zM20 22v1',
  Learning: 'M20 14l-11-3v16l11 3 11-3V11zv16',
  Analytics: 'M12 29v-8M20 29V11M28 29V17',
};

export function Logo({ company, size = 48 }: { company: string; size?: number }): ReactNode {
  const emblem = EMBLEMS[company.split(' ').at(-1) ?? ''];
  return (
    <svg viewBox="0 0 40 40" width={size} height={size} aria-hidden>
      <rect width="40" height="40" rx="8" fill={INKS['BKTOQ'.indexOf(company.charAt(0))]} />
      <path d={emblem} fill="none" stroke="#fbf4e8" strokeWidth="2.5" strokeLinecap="round" strokeLinejoin="round" />
    </svg>
  );
}

const upTo = (count: number): number[] => Array.from({ length: count }, (_, index) => index);

/** A skyline at dusk. */
export function Cover({ look }: { look: number }): ReactNode {
  const skyline = (step: number, tallest: number): string =>
    `M0 120${upTo(28)
      .map((index) => `V${104 - (((look % 97) + index * index * step) % tallest)}h${24 + ((index * step) % 22)}`)
      .join('')}V120z`;
  return (
    <svg className="cover" viewBox="0 0 800 120" preserveAspectRatio="xMidYMax slice" aria-hidden>
      <path d="M0 0h800v120H0z" fill={INKS[look % INKS.length]} />
      <circle cx={300 + (look % 240)} cy="56" r="34" fill="#f0b884" />
      <path d={skyline(17, 61)} fill="#fff" opacity=".2" />
      <path d={skyline(7, 37)} fill="#0b2524" opacity=".65" />
    </svg>
  );
}

const SCENES: Record<Scene, { label: string; drawing: ReactNode }> = {
  chart: {
    label: 'A rising bar chart',
    drawing: (
      <>
        <path d="M50 40h460M50 80h460M50 120h460M50 160h460" stroke="#d5cab6" />
        {[24, 34, 31, 52, 66, 80, 104, 132].map((height, index) => (
          <path key={height} d={`M${72 + index * 54} 160v-${height}h36V160z`} fill={INKS[index === 7 ? 1 : 0]} />
        ))}
      </>
    ),
  },
  stage: {
    label: 'A speaker on a stage, before an audience',
    drawing: (
      <>
        <path d="M0 0h560v190H0z" fill="#173a3c" />
        <path d="M130 0h30l60 140H70z" fill="#f0b884" opacity=".3" />
        <path d="M250 20h230v100H250z" fill="#f5efe4" />
        <path d="m272 102 50-30 44 14 90-46" fill="none" stroke="#b2602c" strokeWidth="5" />
        <circle cx="145" cy="62" r="13" fill="#c98f64" />
        <path d="M124 110c0-45 42-45 42 0z" fill="#e39a62" />
        <path d="M118 102h54l-8 38h-38zM0 138h560v6H0z" fill="#7a4a2a" />
        {upTo(12).map((seat) => (
          <path key={seat} d={`M${4 + seat * 47} 190q2-14 14-16a12 12 0 1 1 12 0q12 2 14 16z`} fill="#091e1f" />
        ))}
      </>
    ),
  },
  office: {
    label: 'A brick building with tall windows',
    drawing: (
      <>
        <path d="M0 0h560v190H0z" fill="#d5e6e6" />
        <path d="M120 170V40h320v130z" fill="#b2602c" />
        <path d="M110 30h340v12H110zM0 168h560v22H0zM56 130h8v40h-8zM496 130h8v40h-8z" fill="#6a5646" />
        {upTo(5).map((bay) => (
          <path
            key={bay}
            d={`M${142 + bay * 60} ${bay === 2 ? 168 : 144}V80a18 18 0 0 1 36 0v${bay === 2 ? 88 : 64}z`}
            fill={bay === 2 ? '#14514f' : '#fbe9c8'}
          />
        ))}
        <circle cx="60" cy="108" r="34" fill="#6d8a4e" />
        <circle cx="500" cy="112" r="30" fill="#55663a" />
      </>
    ),
  },
  certificate: {
    label: 'A framed certificate',
    drawing: (
      <>
        <path d="M160 20h240v150H160z" fill="#fffdf8" stroke="#6a4428" strokeWidth="9" />
        <text x="280" y="62" textAnchor="middle" fontFamily="Georgia, serif" fontSize="22" fill="#14514f">
          Certificate
        </text>
        <path d="M205 82h150M225 98h110M190 142h70" stroke="#c9bda8" strokeWidth="4" />
        <path d="m346 134-8 26 16-7 16 7-8-26z" fill="#14514f" />
        <circle cx="354" cy="128" r="16" fill="#d9904f" />
      </>
    ),
  },
};

export function Picture({ scene }: { scene: Scene }): ReactNode {
  return (
    <svg className="picture" viewBox="0 0 560 190" role="img" aria-label={SCENES[scene].label}>
      {SCENES[scene].drawing}
    </svg>
  );
}
