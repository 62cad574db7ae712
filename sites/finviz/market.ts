import { addDays, type Random, required, weekdayOf } from '../kit/index.ts';
import { COMPANIES, COUNTRIES, EXCHANGES, INDEXES, namesakeOf } from './companies.ts';
import type { Company, Stock } from './model.ts';

const GROWTH_SECTORS = ['Technology', 'Healthcare'];
const INCOME_SECTORS = ['Utilities', 'Financials', 'Energy'];

type Dealt = (company: Company) => number;

/** Two decimals, and never a round number, so that no stock sits exactly on a filter's bound. */
function figure(value: number): number {
  const hundredths = Math.round(value * 100);
  return (hundredths % 10 === 0 ? hundredths + 1 : hundredths) / 100;
}

/**
 * Gives each company one rung of a ladder from `min` to `max`. So no two tie, and every bound has a near miss on each
 * side. A company that leans higher tends to get a higher rung.
 */
function deal(random: Random, min: number, max: number, lean: Dealt = () => 0): Dealt {
  const rungs = COMPANIES.map((company) => ({ company, draw: random.float() + lean(company) }))
    .sort((a, b) => a.draw - b.draw)
    .map(({ company }, rung) => {
      const height = (rung + 0.4 + random.float() * 0.2) / COMPANIES.length;
      return [company, figure(min * (max / min) ** height)] as const;
    });
  const values = new Map(rungs);
  return (company) => required(values.get(company), 'a dealt figure');
}

function growthLean({ sector }: Company): number {
  if (GROWTH_SECTORS.includes(sector)) return 0.35;
  return INCOME_SECTORS.includes(sector) ? -0.25 : 0;
}

function weeklyCloses(random: Random, price: number, beta: number): number[] {
  const drift = random.float() * 0.012 - 0.004;
  const closes = [price];
  for (let close = price; closes.length <= 52; closes.unshift(figure(close))) {
    close /= 1 + drift + (random.float() - 0.5) * 0.07 * beta;
  }
  return closes;
}

function weekdayFrom(day: string): string {
  return [0, 6].includes(weekdayOf(day)) ? weekdayFrom(addDays(day, 1)) : day;
}

function ratingFor(upside: number): string {
  if (upside < 0) return upside < -0.08 ? 'Sell' : 'Hold';
  return upside > 0.22 ? 'Strong buy' : upside > 0.1 ? 'Buy' : 'Hold';
}

function indexFor(billions: number): string {
  if (billions > 40) return INDEXES.large;
  return billions > 4 ? INDEXES.mid : INDEXES.small;
}

/** The ratios follow from one another, as they do in real accounts. */
export function listStocks(random: Random, today: string): Stock[] {
  const between = (min: number, max: number): number => figure(min + random.float() * (max - min));
  const billionsOf = deal(random, 0.24, 640);
  const sizeLean: Dealt = (company) => Math.log10(billionsOf(company)) / 3;
  const millionsTradedOf = deal(random, 0.08, 24, sizeLean);
  const priceOf = deal(random, 6, 420, sizeLean);
  const multipleOf = deal(random, 6, 52, growthLean);
  const yieldOf = deal(random, 0.7, 7, (company) => -growthLean(company));
  const debtOf = deal(random, 0.15, 2.8, (company) => -growthLean(company));
  const suspendedOne = random.pick(COMPANIES.filter(namesakeOf));

  return COMPANIES.map((company) => {
    const [billions, price, multiple] = [billionsOf(company), priceOf(company), multipleOf(company)];
    const suspended = company === suspendedOne;
    const sign = billions < 8 && random.chance(0.2) ? -1 : 1;
    const [margin, roe] = [between(3, 24), between(4, 32)];
    const epsGrowth = between(multiple / 2 - 14, multiple / 2 + 14);
    const beta = between(0.7 + growthLean(company), 1.5 + growthLean(company));
    const closes = weeklyCloses(random, price, beta);
    const returnOver = (weeks: number): number => figure((price / (closes.at(-1 - weeks) ?? price) - 1) * 100);
    const averageVolume = Math.round(millionsTradedOf(company) * 1e6);
    const relativeVolume = suspended ? 0 : between(0.4, 2.3);
    const upside = random.chance(0.2) ? -between(0.03, 0.14) : between(0.03, 0.3);
    return {
      ...company,
      country: random.chance(0.5) ? 'USA' : random.pick(COUNTRIES),
      exchange: random.pick(EXCHANGES),
      index: indexFor(billions),
      rating: ratingFor(upside),
      earnings: weekdayFrom(addDays(today, random.int(1, 80))),
      cap: Math.round(billions * 1e9),
      price,
      change: suspended ? 0 : figure(between(-3.2, 3.6) * beta),
      volume: Math.round(averageVolume * relativeVolume),
      averageVolume,
      relativeVolume,
      pe: sign > 0 ? multiple : null,
      forwardPe: sign > 0 ? figure(multiple / (1 + epsGrowth / 100)) : null,
      peg: sign > 0 && epsGrowth > 2 ? figure(multiple / epsGrowth) : null,
      ps: figure((multiple * margin) / 100),
      pb: figure((multiple * roe) / 100),
      eps: Math.round((sign * price * 100) / multiple) / 100,
      epsGrowth,
      salesGrowth: figure(epsGrowth * 0.6 + between(-3, 5)),
      dividend: sign > 0 && yieldOf(company) > 1.05 ? yieldOf(company) : null,
      roe: sign * roe,
      debtToEquity: debtOf(company),
      grossMargin: figure(margin + between(12, 42) + growthLean(company) * 30),
      netMargin: sign * margin,
      beta,
      rsi: between(22, 80),
      weekReturn: returnOver(1),
      monthReturn: returnOver(4),
      quarterReturn: returnOver(13),
      yearReturn: returnOver(52),
      // The year's extremes were reached within a week, and so lie beyond its closes.
      yearLow: figure(Math.min(...closes) * 0.985),
      yearHigh: figure(Math.max(...closes) * 1.015),
      target: figure(price * (1 + upside)),
      closes,
      suspended,
    };
  });
}
