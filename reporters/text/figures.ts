/** Numbers as text. The pages' browser code uses these too, so nothing here imports from Node. */

export const UNKNOWN = '–';

export function percent(share: number | null): string {
  return share === null ? UNKNOWN : `${Math.round(share * 100)}%`;
}

export function duration(ms: number | null): string {
  if (ms === null) return UNKNOWN;
  if (ms < 59_950) return `${(ms / 1000).toFixed(1)}s`;
  const seconds = Math.round(ms / 1000);
  const two = (value: number): string => String(Math.floor(value) % 60).padStart(2, '0');
  return seconds < 3600
    ? `${Math.floor(seconds / 60)}m${two(seconds)}s`
    : `${Math.floor(seconds / 3600)}h${two(seconds / 60)}m`;
}

export function compactCount(count: number): string {
  return count.toLocaleString('en-US', { notation: 'compact', maximumFractionDigits: 1 });
}

export function dollars(amount: number): string {
  return `$${amount.toFixed(amount < 1 ? 4 : 2)}`;
}

export function versionChange(from: number | null, to: number | null): string {
  return `from ${from ?? 'none recorded'} to ${to ?? 'none recorded'}`;
}

export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
