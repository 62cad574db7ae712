import type { ReactNode } from 'react';
import type { Shape } from '../model.ts';

const CRUST = '#e5a653';
const LEAF = '#5c9e3c';
const TOMATO = '#e2452b';
const RICE = '#fffdf5';
const CHEESE = '#ffd866';

/** Repeats a mark at each pair of coordinates. */
function scatter(points: string, mark: ReactNode): ReactNode {
  return points.split(' ').map((point) => (
    <g key={point} transform={`translate(${point})`}>
      {mark}
    </g>
  ));
}

const leaf = <path d="M-5 2Q-3-6 6-3Q3 5-5 2Z" fill={LEAF} strokeWidth="1" />;
const plate = <ellipse cx="60" cy="76" rx="53" ry="15" fill={RICE} />;
const steam = scatter('44,0 60,-4 76,0', <path d="M0 30q-5-6 0-11t0-10" fill="none" opacity=".4" />);
const bowl = (fill: string): ReactNode => (
  <>
    <path d="M14 52h92q-2 26-28 35v5H42v-5Q16 78 14 52Z" fill={fill} />
    <path d="M27 65q8 7 16 0t17 0 17 0 16 0" fill="none" stroke={RICE} />
  </>
);

/** Each is drawn in a box of 120 by 100, around the colour of its main ingredient. */
export const DRAWINGS: Record<Shape, (colour: string) => ReactNode> = {
  pizza: (colour) => (
    <>
      <circle cx="60" cy="50" r="45" fill={CRUST} />
      <circle cx="60" cy="50" r="36" fill={CHEESE} stroke={TOMATO} strokeWidth="5" />
      <path d="M60 5v90M21 27l78 46M99 27 21 73" strokeWidth="1" />
      {scatter('48,29 72,30 84,50 72,71 48,70 36,50', <circle r="6.5" fill={colour} strokeWidth="1.5" />)}
      {scatter('58,41 69,53 52,56', leaf)}
    </>
  ),
  burger: (colour) => (
    <>
      <path d="M22 74h76q0 16-14 16H36q-14 0-14-16Z" fill={CRUST} />
      <rect x="18" y="60" width="84" height="15" rx="7" fill="#6b3a22" />
      <path d="M20 57h80l-4 7H80l-12 9-14-9H25Z" fill={colour} />
      <rect x="23" y="50" width="74" height="8" rx="4" fill={TOMATO} />
      <path d="M18 44h84q2 10-10 7-8 6-16 0-8 6-16 0-8 6-16 0-8 6-16 0-12 3-10-7Z" fill={LEAF} />
      <path d="M21 44q0-32 39-32t39 32Z" fill={CRUST} />
      {scatter('42,29 56,22 70,26 60,34 82,34', <ellipse rx="2.6" ry="1.4" fill={RICE} stroke="none" />)}
    </>
  ),
  rolls: (colour) => (
    <>
      <rect x="6" y="72" width="108" height="14" rx="5" fill={CRUST} />
      {scatter(
        '44,26 76,26 28,54 60,54 92,54',
        <>
          <path d="M-15 0v16q15 12 30 0V0Z" fill="#2c4233" />
          <ellipse rx="15" ry="11" fill={RICE} />
          <ellipse rx="7" ry="5" fill={colour} strokeWidth="1" />
        </>,
      )}
    </>
  ),
  nigiri: (colour) => (
    <>
      <rect x="6" y="72" width="108" height="14" rx="5" fill={CRUST} />
      {scatter(
        '60,32 34,58 86,58',
        <>
          <rect x="-21" y="-3" width="42" height="19" rx="9" fill={RICE} />
          <path d="M-25 4q2-17 25-17t25 17Q0-3-25 4Z" fill={colour} />
          <path d="m-12-8 4 6M-1-10l4 7m7-5 4 6" stroke={RICE} />
        </>,
      )}
    </>
  ),
  taco: (colour) => (
    <>
      {plate}
      {scatter('23,56 33,37 52,26 74,27 90,39 98,57', <circle r="10" fill={LEAF} />)}
      {scatter('28,47 43,32 63,28 83,35 94,50', <circle r="8" fill={colour} />)}
      <path d="M18 78q2-44 42-44t42 44Z" fill={CHEESE} />
      {scatter('42,60 58,48 66,66 80,56', <circle r="1.8" fill={CRUST} stroke="none" />)}
    </>
  ),
  burrito: (colour) => (
    <>
      {plate}
      {scatter(
        '40,30 80,34',
        <>
          <path d="M-18 0v36q0 13 18 13t18-13V0Z" fill="#f5dca6" />
          <path d="m-18 26 36-8v18q0 13-18 13t-18-13Z" fill="#cfd3da" />
          <ellipse rx="18" ry="13" fill={colour} />
          {scatter('-9,1 3,6 8,-4', <ellipse rx="3.5" ry="2" fill={RICE} stroke="none" />)}
          {scatter('-1,-4', leaf)}
        </>,
      )}
    </>
  ),
  curry: (colour) => (
    <>
      {steam}
      <path d="M17 52q4-22 25-21t24 21Z" fill={RICE} />
      <path d="M48 52q6-16 28-16t27 16Z" fill={colour} />
      {scatter('64,42 80,39', <rect width="9" height="8" rx="3" fill="#f8e2b0" strokeWidth="1" />)}
      {scatter('42,39 76,36', leaf)}
      {bowl('#6b3a78')}
    </>
  ),
  noodles: (colour) => (
    <>
      <path d="m62 40 44-32M68 44l44-26" strokeWidth="3.5" />
      <path d="M19 52q8-28 41-28t41 28Z" fill={colour} />
      <path d="M30 52q8-20 28-19m-17 19q6-12 19-11t17 11m-8-19q16 5 21 19" fill="none" stroke="#fff1c2" />
      {scatter('46,30 78,38', leaf)}
      {bowl(TOMATO)}
    </>
  ),
  salad: (colour) => (
    <>
      {scatter('31,44 46,32 66,29 88,43', <circle r="15" fill={LEAF} />)}
      {scatter('44,47 76,42', <circle r="13" fill="#a3cf62" />)}
      {scatter('33,37 55,28 70,38', <rect width="13" height="11" rx="3" fill={colour} strokeWidth="1.5" />)}
      {scatter('57,47 91,42', <circle r="5.5" fill={TOMATO} strokeWidth="1.5" />)}
      {bowl(CRUST)}
    </>
  ),
  soup: (colour) => (
    <>
      {steam}
      {bowl('#3d8b8b')}
      <ellipse cx="60" cy="50" rx="46" ry="11" fill={colour} />
      {scatter('42,50 62,47 78,52', leaf)}
    </>
  ),
  pancakes: (colour) => (
    <>
      {plate}
      {scatter('0,64 0,52 0,40 0,28', <rect x="23" width="74" height="14" rx="7" fill={CRUST} />)}
      <path d="M34 28h52v12q-4 7-8 0h-8v12q-5 7-10 0V40H46q-6 10-12 0Z" fill="#a75a24" />
      {scatter('49,23 61,21 72,24 20,77 98,79', <circle r="5.5" fill={colour} />)}
    </>
  ),
  toast: (colour) => (
    <>
      <path d="M27 88V42Q12 14 44 12h32q32 2 17 30v46Z" fill={CRUST} />
      <path d="M35 80V40Q25 21 46 20h28q21 1 11 20v40Z" fill={colour} />
      <path d="M42 48q0-16 18-14 20-2 19 17 0 17-20 16-19-2-17-19Z" fill={RICE} />
      <circle cx="60" cy="50" r="8" fill="#ffb822" />
    </>
  ),
  fries: (colour) => (
    <>
      {scatter('34,22 43,12 53,17 62,8 71,15 79,24', <rect width="8" height="50" rx="2" fill={colour} />)}
      <path d="M29 44q31 18 62 0l-9 48H38Z" fill={TOMATO} />
      <circle cx="60" cy="71" r="8" fill={CHEESE} />
    </>
  ),
  rings: (colour) => (
    <>
      {plate}
      {scatter(
        '60,36 38,60 82,60',
        <path
          d="M-21 0a21 20 0 1 0 42 0 21 20 0 1 0-42 0M-9 0A9 8 0 1 0 9 0 9 8 0 1 0-9 0"
          fillRule="evenodd"
          fill={colour}
        />,
      )}
    </>
  ),
  bites: (colour) => (
    <>
      {plate}
      {scatter(
        '47,43 73,43 33,65 60,67 87,65',
        <>
          <circle r="14" fill={colour} />
          <path d="M-7-3q2-5 8-5" fill="none" stroke={RICE} />
        </>,
      )}
    </>
  ),
  triangles: (colour) => (
    <>
      {plate}
      {scatter(
        '60,20 36,38 84,40',
        <>
          <path d="m0 0 24 38q-24 7-48 0Z" fill={colour} />
          <path d="m-12 33 2-5m9 7v-6m12 4-2-5" strokeWidth="1.2" />
        </>,
      )}
      {scatter('60,82', leaf)}
    </>
  ),
  flatbread: (colour) => (
    <>
      <path d="M12 62Q14 26 62 20q52-4 46 28Q98 84 46 86 12 86 12 62Z" fill="#f5d28c" />
      {scatter('36,56 60,38 84,42 62,68', <ellipse rx="7" ry="4" fill="#c98a45" stroke="none" />)}
      {scatter('44,42 54,56 78,56 34,70 76,30', <path d="m0 0 6 3" stroke={colour} strokeWidth="3" />)}
    </>
  ),
  cake: (colour) => (
    <>
      {plate}
      <path d="M24 44h72v34H24Z" fill={colour} />
      <path d="M24 56h72v8H24ZM24 44l52-22q16 6 20 22Z" fill={RICE} />
      <circle cx="72" cy="27" r="6" fill={TOMATO} />
    </>
  ),
  scoops: (colour) => (
    <>
      {scatter('60,30 42,45 78,45', <circle r="17" fill={colour} />)}
      <circle cx="60" cy="11" r="5" fill={TOMATO} />
      <path d="M22 52h76q-4 24-32 27v7l14 6H40l14-6v-7Q26 76 22 52Z" fill="#cfe8ee" />
    </>
  ),
  drink: (colour) => (
    <>
      <path d="m62 34 6-26h14" fill="none" stroke={TOMATO} strokeWidth="5" />
      <path d="M36 24h48l-6 68H42Z" fill={RICE} />
      <path d="M37 36h46l-5 56H42Z" fill={colour} />
      {scatter('47,43 62,54', <rect width="11" height="11" rx="3" fill="#fff" opacity=".55" stroke="none" />)}
    </>
  ),
};
