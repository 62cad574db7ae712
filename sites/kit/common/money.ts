/** 123456 as `$1,234.56`. With `whole`, as `$1,235`. */
export function formatCents(cents: number, { currency = 'USD', whole = false } = {}): string {
  return (cents / 100).toLocaleString('en-US', {
    style: 'currency',
    currency,
    ...(whole && { maximumFractionDigits: 0 }),
  });
}
