import { html } from 'hono/html';
import type { Markup } from '../../kit/index.ts';
import type { Article, Figure } from '../model.ts';

const CRATERS = [
  [104, 50, 9],
  [140, 62, 6],
  [116, 92, 12],
  [148, 94, 7],
  [88, 76, 5],
];

export function figureOf({ figure, life, title }: Article): Markup | undefined {
  if (figure?.kind === 'planet') return planet(figure, title);
  if (figure) {
    return html`<svg viewBox="0 0 240 120" role="img" aria-label="Tile from the periodic table" fill="#27324a">
      <rect x="70" y="10" width="100" height="100" fill="#e4ecdf" stroke="#27324a"/>
      <text x="78" y="29" font-size="14">${figure.number}</text><text x="120" y="80" font-size="46" text-anchor="middle">${figure.symbol}</text>
    </svg>`;
  }
  if (!life) return undefined;
  const x = (year: string | number): number => 20 + (Number(String(year).slice(0, 4)) - 1750) * 0.8;
  return html`<svg viewBox="0 0 240 52" role="img" aria-label="Lifetime on a scale of years" font-size="10" fill="#667">
    <path d="M20 30h200" stroke="#99a"/><rect x="${x(life.born)}" y="14" width="${x(life.died) - x(life.born)}" height="12" rx="3" fill="#8a6d2f"/>
    ${[1750, 1800, 1850, 1900, 1950, 2000].map((year) => html`<text x="${x(year)}" y="44" text-anchor="middle">${year}</text>`)}
  </svg>`;
}

function planet({ colours: [light, dark], surface }: Extract<Figure, { kind: 'planet' }>, title: string): Markup {
  const marks =
    surface === 'craters'
      ? CRATERS.map(([x, y, r]) => html`<circle cx="${x}" cy="${y}" r="${r}" fill="${dark}"/>`)
      : html`<path d="M84 48h72M76 70h88M86 96h68" stroke="${dark}" stroke-width="7" stroke-linecap="round"/>`;
  return html`<svg viewBox="0 0 240 144" role="img" aria-label="Drawing of ${title}">
    <rect width="240" height="144" fill="#10131f"/><circle cx="120" cy="72" r="50" fill="${light}"/>${marks}
    ${surface === 'rings' && html`<path d="M72 58a92 18 0 1 0 96 0" fill="none" stroke="#f1e6c8" stroke-width="6" transform="rotate(-12 120 72)"/>`}
  </svg>`;
}
