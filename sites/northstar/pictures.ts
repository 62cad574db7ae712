import { html, raw } from 'hono/html';
import type { Markup } from '../kit/index.ts';

const INK = '#33414f';
const book = (emblem: string): string =>
  `<rect x="27" y="15" width="49" height="70" rx="3" fill="#fff"/><rect x="24" y="13" width="49" height="69" rx="3"/>
  <path d="M30 13v69" stroke="#0003" stroke-width="2"/><path d="M37 25h28M37 32h18" stroke="#fff" stroke-width="3"/>
  <path d="${emblem}" fill="none" stroke="#fff" stroke-width="2.5" stroke-linecap="round"/>`;

/** By category. A shape without a fill takes the product's colour. */
const DRAWINGS: Record<string, string> = {
  Python: book('M39 52l7 6-7 6M49 52l7 6-7 6M58 66h7'),
  Rust: book('M46 48q-5 0-5 5t-3 6q3 1 3 6t5 5M56 48q5 0 5 5t3 6q-3 1-3 6t-5 5'),
  SQL: book('M40 51a11 4 0 0 0 22 0a11 4 0 0 0-22 0v16a11 4 0 0 0 22 0V51M40 59a11 4 0 0 0 22 0'),
  Gardening: book('M51 72V56q0-10 12-10q0 12-12 12M51 64q-12 0-12-11q12 0 12 11'),
  Baking: book('M38 68q-2-16 13-16t13 16zM46 57l2 5M54 57l2 5'),
  Headphones: `<path d="M25 58V46a25 25 0 0 1 50 0v12" fill="none" stroke="${INK}" stroke-width="6"/><rect x="17" y="50" width="18" height="30" rx="8"/><rect x="65" y="50" width="18" height="30" rx="8"/>`,
  Keyboards: `<rect x="9" y="32" width="82" height="38" rx="5"/><path d="M16 41h69M16 51h69" stroke="#fff" stroke-width="6" stroke-dasharray="6 3"/><path d="M16 61h9m4 0h42m4 0h10" stroke="#fff" stroke-width="6"/>`,
  Monitors: `<path d="M45 66h10v11h12v5H33v-5h12z" fill="${INK}"/><rect x="13" y="20" width="74" height="47" rx="3" stroke="${INK}" stroke-width="4"/><path d="M16 64l22-24 14 14 10-8 22 18z" fill="#fff6"/>`,
  Webcams: `<path d="M45 58h10v16h14v7H31v-7h14z" fill="${INK}"/><rect x="18" y="27" width="64" height="34" rx="17"/><circle cx="50" cy="44" r="11" fill="${INK}" stroke="#fff" stroke-width="3"/><circle cx="71" cy="44" r="2" fill="#fff"/>`,
  Speakers: `<rect x="28" y="14" width="44" height="72" rx="5"/><g fill="${INK}" stroke="#fff" stroke-width="2"><circle cx="50" cy="32" r="7"/><circle cx="50" cy="62" r="15"/><circle cx="50" cy="62" r="4"/></g>`,
  Lamps: `<circle cx="50" cy="48" r="8" fill="#ffd76b"/><path d="M50 54v26M35 82h30" stroke="${INK}" stroke-width="5" stroke-linecap="round"/><path d="M37 16h26l12 32H25z"/>`,
  Kettles: `<path d="M35 44a17 22 0 0 1 34 0" fill="none" stroke="${INK}" stroke-width="5"/><path d="M25 80q-1-10 2-17L12 44l7-4 13 12q7-13 20-13q28 0 27 41z"/><circle cx="52" cy="36" r="4" fill="${INK}"/>`,
  Mugs: `<path d="M65 44h6a11 12 0 0 1 0 24h-6M38 28q-5-6 0-12M52 28q-5-6 0-12" fill="none" stroke="${INK}" stroke-width="4"/><path d="M23 34h44v38q0 10-10 10H33q-10 0-10-10z"/><path d="M32 50h26M32 58h18" stroke="#fff" stroke-width="3"/>`,
  Clocks: `<circle cx="50" cy="50" r="35"/><circle cx="50" cy="50" r="28" fill="#fff"/><path d="M50 30v20l14 9" fill="none" stroke="${INK}" stroke-width="4" stroke-linecap="round"/>`,
  Planters: `<path d="M50 54Q24 48 24 24q22 4 26 30Q40 26 52 12q10 18-2 42q6-24 28-26q-4 24-28 26" fill="#4d9166"/><path d="M28 52h44l-7 34H35z"/>`,
};

export function picture({ category, hue }: { category: string; hue: number }): Markup {
  return html`<svg class="picture" viewBox="0 0 100 100" aria-hidden="true" fill="hsl(${hue} 42% 46%)">
    <rect width="100" height="100" fill="#e8f2f9"/>${raw(DRAWINGS[category] ?? '')}
  </svg>`;
}
