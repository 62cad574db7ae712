import { formatCount } from '../../kit/common/numbers.ts';

export function dollars(value: number): string {
  return `$${formatCount(value)}`;
}

export function shortDollars(value: number): string {
  return `$${value.toLocaleString('en-US', { notation: 'compact', maximumFractionDigits: 2 })}`;
}

export function percent(share: number): string {
  return `${(share * 100).toFixed(1)}%`;
}
