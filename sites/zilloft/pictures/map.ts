import { Random } from '../../kit/index.ts';
import { box, line, repeat } from '../../kit/svg.ts';

/** A street map, with a margin of half its size on each side for panning. The city lies from 0 to 100. */
export function mapPicture(cityId: string): string {
  const random = new Random(0, cityId);
  const at = (index: number): number => -70 + index * 5;
  const streets = repeat(
    48,
    (index) => `M${at(index) + random.float() * 1.6} -70v240M-70 ${at(index) + random.float() * 1.6}h240`,
  );
  const avenues = repeat(10, (index) => `M${at(index * 5)} -70v240M-70 ${at(index * 5 + 2)}h240`);
  const blocks = (count: number, fill: string): string =>
    repeat(count, () =>
      box(at(random.int(4, 42)), at(random.int(4, 42)), random.int(1, 3) * 5, random.int(1, 2) * 5, fill, 1.2),
    );
  const bend = random.int(25, 75);
  const river = `M${bend - 30} -50Q${bend + 25} 0 ${bend} 42T${bend + random.int(-10, 30)} 150`;
  const highway = `M-50 ${random.int(20, 90)}Q50 ${random.int(10, 90)} 150 ${random.int(20, 90)}`;
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-50 -50 200 200" preserveAspectRatio="none">
    ${box(-50, -50, 200, 200, '#efe9dc')}
    <g transform="rotate(${random.int(-14, 14)} 50 50)">
      ${blocks(50, '#e8dfcf')}${line(streets, '#fffdf8', 0.4)}${blocks(34, '#c9dab8')}${line(avenues, '#fff', 1.1)}
    </g>
    ${line(river, '#cfdec0', 7)}${line(river, '#abcfdc', 4)}${line(highway, '#dfb980', 1.8)}${line(highway, '#f8dfae', 1.2)}
  </svg>`;
}
