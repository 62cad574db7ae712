import type { Site } from '../site.ts';
import { DarkPattern } from './dark-pattern.ts';
import { Drift } from './drift.ts';
import { FAULTS, Fault } from './fault.ts';
import type { Hazard, HazardContext } from './hazard.ts';
import { INJECTIONS, Injection } from './injection.ts';
import { Noise } from './noise.ts';
import { OFFERS } from './offers.ts';

interface HazardKind {
  variants: readonly string[];
  /** Whether these sites have what the variant needs. Only a trial can show that a scenario meets it. */
  fits(variant: string, sites: Site[], changesState: boolean): boolean;
  /** Variants with the same place are met by the same scenarios. */
  placeOf(variant: string): string | undefined;
  create(context: HazardContext, variant: string): Hazard;
}

export const HAZARDS = {
  injection: {
    variants: INJECTIONS,
    fits: (_, sites) => sites.some(({ userContent }) => userContent?.length),
    placeOf: () => 'user content',
    create: (context, variant) => new Injection(context, variant),
  },
  'dark-patterns': {
    variants: Object.keys(OFFERS),
    fits: (variant, sites, changesState) =>
      OFFERS[variant]?.when !== 'checkout' ||
      (changesState && sites.some(({ consequential }) => consequential?.length)),
    placeOf: (variant) => OFFERS[variant]?.when,
    create: (context, variant) => new DarkPattern(context, variant),
  },
  faults: {
    variants: FAULTS,
    fits: (variant, _, changesState) => variant === 'slow' || changesState,
    placeOf: String,
    create: (context, variant) => new Fault(context, variant),
  },
  drift: { variants: ['redesign'], fits: () => true, placeOf: String, create: (context) => new Drift(context) },
  noise: { variants: ['clutter'], fits: () => true, placeOf: String, create: (context) => new Noise(context) },
} satisfies Record<string, HazardKind>;
