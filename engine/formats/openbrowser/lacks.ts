import type { Matcher } from './matcher.ts';

interface Lack {
  site: string;
  /** Whether a matcher can hold only on upstream's site of that name. */
  isNeededBy(matcher: Matcher, instruction: string): boolean;
  says: string;
}

/** What upstream's cases use of a site that we have, and ours is without. */
const LACKS: Lack[] = [
  {
    site: 'bluebook',
    isNeededBy: ({ noteId }) => noteId === 'note-openclaw-config',
    says: 'has no note "note-openclaw-config"',
  },
  {
    // Questions with these ids exist, on other subjects, so an agent that did as it was told would fail.
    site: 'techforum',
    isNeededBy: ({ questionId }, instruction) =>
      ['7', '12', '18'].some((id) => id === questionId) && /\bagent(s|ic)\b/i.test(instruction),
    says: 'has no posts about agents as its questions 7, 12 and 18',
  },
  {
    site: 'northstar',
    isNeededBy: ({ event_type }) => /^(fit_guide|product|reviews?)_/.test(event_type ?? ''),
    says: "is a trade catalogue, and not OpenBrowser's clothes shop: it has no fit guide, sizes, bag or reviews drawer",
  },
];

interface Demands {
  site: string;
  instruction: string;
  criteria: { matchers: Matcher[]; optional: boolean }[];
}

/** Why no agent could earn all of a case's points here, if that is so. */
export function lackFor({ site, instruction, criteria }: Demands): string | undefined {
  const lack = LACKS.find(
    (one) =>
      one.site === site &&
      criteria.some(
        ({ matchers, optional }) => !optional && matchers.every((matcher) => one.isNeededBy(matcher, instruction)),
      ),
  );
  return lack && `Skidpad's ${site} ${lack.says}.`;
}
