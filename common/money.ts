/** Sums of cents miss a round cap by a rounding error. */
export function reaches(spentUsd: number, capUsd: number): boolean {
  return spentUsd >= capUsd - 1e-12;
}
