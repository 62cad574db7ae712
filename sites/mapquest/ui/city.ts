/** A point of the street grid, in blocks. Whole numbers lie on a road. */
export interface Position {
  avenue: number;
  street: number;
}

const BLOCK_MILES = 0.07;

/** From the waterfront inland. */
export const AVENUES =
  `Alaskan Way, Western Ave, 1st Ave, 2nd Ave, 3rd Ave, 4th Ave, 5th Ave, 6th Ave, 7th Ave, 8th Ave,
  9th Ave, Terry Ave, Boren Ave`.split(/,\s+/);

/** From north to south. */
export const STREETS = `Mercer St, Harrison St, Thomas St, Broad St, Cedar St, Vine St, Wall St, Battery St, Bell St,
  Blanchard St, Lenora St, Virginia St, Stewart St, Pine St, Pike St, Union St, University St, Seneca St, Spring St,
  Madison St, Marion St, Columbia St, Cherry St, James St, Yesler Way, Main St, Jackson St`.split(/,\s+/);

export const CITY_CENTRE: Position = { avenue: 5, street: 13.5 };

export function milesBetween(from: Position, to: Position): number {
  return (Math.abs(from.avenue - to.avenue) + Math.abs(from.street - to.street)) * BLOCK_MILES;
}
