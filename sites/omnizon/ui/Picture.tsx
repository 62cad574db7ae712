import type { ReactNode } from 'react';
import type { KindId } from '../model.ts';
import type { Look } from '../views.ts';

const INK = '#23282b';
const STEEL = '#c9ced2';
const SHADE = '#0003';
const SHINE = '#fff5';

function Stroke({ d, width, color = 'currentColor' }: { d: string; width: number; color?: string }): ReactNode {
  return <path d={d} fill="none" stroke={color} strokeWidth={width} strokeLinecap="round" strokeLinejoin="round" />;
}

/** Each is drawn on a 100 by 100 sheet in the product's color, in three shapes. */
const DRAWINGS: Record<KindId, (shape: number) => ReactNode> = {
  hub: (shape) => (
    <g transform={`rotate(${[-14, 0, 10][shape]} 50 55)`}>
      <Stroke d="M78 58C98 56 94 26 66 27" width={3} color={INK} />
      <rect x="47" y="24.5" width="8" height="5" rx="2" fill={STEEL} />
      <rect x="53" y="23" width="14" height="8" rx="2" />
      <rect x="10" y="46" width="70" height="26" rx={3 + shape * 3} />
      <rect x="14" y="49" width="62" height="7" rx="3" fill={SHINE} />
      <path d="M16 61h11v6H16zM31 61h11v6H31zM46 61h14v4l-2 2H48l-2-2z" fill={INK} />
      <path d="M18 62h7v2h-7zM33 62h7v2h-7z" fill="#5aa9f0" />
      <rect x="64" y="62" width="9" height="4" rx="2" fill={INK} />
    </g>
  ),
  kettle: (shape) => (
    <>
      <Stroke d="M63 34h13q7 0 7 9l-3 23" width={6} color={INK} />
      {shape === 1 ? <Stroke d="M30 72C12 72 26 40 10 36" width={4} /> : <path d="M35 32l-17-1 13 21z" />}
      <path d={shape === 2 ? 'M36 29h28Q80 55 72 80H28Q20 55 36 29' : 'M34 29h32l6 51H28z'} />
      <path d="M36 29q14-9 28 0zM46 19h8v7h-8z" fill={INK} />
      <Stroke d="M39 38l-3 33" width={3} color={SHINE} />
      <rect x="55" y="43" width="5" height="26" rx="2" fill="#d8eefb" />
      <rect x="24" y="80" width="52" height="7" rx="3" fill={INK} />
    </>
  ),
  lamp: (shape) => (
    <>
      <path d="M50 36h28l14 48H40z" fill="#ffe28a" opacity=".5" />
      <Stroke d={['M30 82L18 48 58 20', 'M30 82V42Q30 14 62 20', 'M30 82V31h24'][shape] ?? ''} width={4} />
      <circle cx="64" cy="36" r="5" fill="#ffd24d" />
      {shape === 2 ? <rect x="44" y="27" width="40" height="9" rx="4" /> : <path d="M47 36a17 19 0 0 1 34 0z" />}
      <rect x="14" y="80" width="34" height="7" rx="3" />
      <circle cx="41" cy="83.5" r="1.5" fill="#fff" />
    </>
  ),
  headphones: (shape) => (
    <>
      <Stroke d="M23 58V44a27 27 0 0 1 54 0v14" width={5 + shape} />
      <Stroke d="M35 26q15-11 30 0" width={4} color={INK} />
      <Stroke d="M32 56v21M68 56v21" width={10} color={INK} />
      <rect x="14" y="50" width="17" height="33" rx={9 - shape * 3} />
      <rect x="69" y="50" width="17" height="33" rx={9 - shape * 3} />
      <Stroke d="M19 59v14M81 59v14" width={2} color={SHINE} />
    </>
  ),
  speaker: (shape) => (
    <>
      {shape > 0 && <Stroke d={shape === 1 ? 'M30 40V25h40v15' : 'M78 42q16-22 2-20t-6 18'} width={3} color={INK} />}
      <rect x="10" y="38" width="80" height="44" rx={[20, 6, 12][shape]} />
      {[32, 68].map((x) => (
        <g key={x}>
          <circle cx={x} cy="60" r="15" fill={SHADE} />
          <circle cx={x} cy="60" r="11" fill={INK} />
          <circle cx={x} cy="60" r="4" fill={STEEL} />
        </g>
      ))}
      <Stroke d="M42 43h4M54 43h4M56 41v4" width={1.2} color="#fff" />
    </>
  ),
  backpack: (shape) => (
    <>
      <Stroke d="M42 20q8-15 16 0M28 32Q10 55 24 78M72 32q18 23 4 46" width={3.5} color={INK} />
      <rect x="25" y="18" width="50" height="69" rx={[18, 9, 13][shape]} />
      <rect x="32" y="57" width="36" height="24" rx="4" fill={SHADE} />
      <Stroke d="M36 63h28v5" width={1.3} color="#fff" />
      {shape === 1 && <path d="M25 28q0-10 10-10h30q10 0 10 10v16H25z" fill={SHADE} />}
      <Stroke
        d={['M32 44q0-19 18-19t18 19', 'M39 30v20M61 30v20', 'M36 30l28 9-28 9M64 30l-28 9 28 9'][shape] ?? ''}
        width={2}
        color="#f0d9a8"
      />
    </>
  ),
  bottle: (shape) => (
    <>
      <Stroke d={['M43 17q7-15 14 0', 'M53 17l6-9', 'M58 19q15-3 9 9'][shape] ?? ''} width={3} color={INK} />
      <rect x="42" y="22" width="16" height="8" fill={STEEL} />
      <rect x="40" y="15" width="20" height="9" rx="2" fill={INK} />
      <rect x="34" y="27" width="32" height="60" rx={10 - shape * 2} />
      <Stroke d="M40 38v36" width={3} color={SHINE} />
      <path d="M47 60l6-10 6 10z" fill="#fff9" />
    </>
  ),
  hoodie: (shape) => (
    <>
      <path d="M36 26L20 34 9 76l11 3 9-29v37h42V50l9 29 11-3-11-42-16-8z" />
      <path d="M34 29q0-19 16-19t16 19L50 40z" />
      <path d="M40 26q2-10 10-10t10 10l-10 9zM39 63h22l5 14H34zM29 82h42v5H29z" fill={SHADE} />
      {shape === 1 && <path d="M29 50h42v6H29z" fill={SHINE} />}
      {shape === 2 && <circle cx="62" cy="47" r="3" fill="#fff9" />}
      <Stroke d="M46 36v13M54 36v11" width={1.3} color="#fff" />
    </>
  ),
};

export function Picture({ look }: { look: Look }): ReactNode {
  return (
    <svg className="picture" viewBox="0 0 100 100" aria-hidden fill="currentColor" color={look.hex}>
      <ellipse cx="50" cy="89" rx="32" ry="3" fill="#0001" />
      {DRAWINGS[look.kind](look.shape)}
    </svg>
  );
}
