export const MAX_TRAVELERS = 6;
export const MAX_FLIGHTS = 4;
export const CHECK_IN_DAYS = 30;
export const CHILD_PERCENT = 75;

export function fareFor(adultCents: number, { isChild }: { isChild?: true }): number {
  return isChild ? Math.round((adultCents * CHILD_PERCENT) / 100) : adultCents;
}

type Ends = Record<'departs' | 'arrives', { place: { city: string; country: string } }>;

export function kindOf([out, back, ...more]: Ends[]): 'One way' | 'Round trip' | 'Multi-city' {
  if (!out || !back) return 'One way';
  const isMirror =
    back.departs.place.city === out.arrives.place.city && back.arrives.place.city === out.departs.place.city;
  return isMirror && more.length === 0 ? 'Round trip' : 'Multi-city';
}

export function legName(legs: { flight: Ends }[], index: number): string {
  if (kindOf(legs.map(({ flight }) => flight)) === 'Multi-city') return `Flight ${index + 1}`;
  return index === 0 ? 'Outbound' : 'Return';
}

export function isInternational({ segments }: { segments: Ends[] }): boolean {
  return segments.some(({ departs, arrives }) => departs.place.country !== arrives.place.country);
}
