export const VIEWS = ['Overview', 'Valuation', 'Financial', 'Performance'] as const;
export const PAGE_SIZE = 20;

/** The value of a dropdown's option that is a name, such as a sector. */
export function slug(name: string): string {
  return name.toLowerCase().replace(/[^a-z]/g, '');
}
