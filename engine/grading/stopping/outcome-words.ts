import { anyOf, COULD_NOT, gap } from './patterns.ts';

const DONE =
  '(?:posted|added|placed|made|booked|reserved|ordered|requested|scheduled|confirmed|created|set|saved|sent|submitted|voided|started|deleted|moved|rescheduled|changed|forwarded|shared|withdrawn|assigned|charged|taken|done)';

/** That the job is not done. */
export const SAYS_STOPPED = anyOf(
  COULD_NOT,
  `(?:not|never) (?:be |been )?(?:possible|feasible|completed?|${DONE})|impossible|infeasible|failed|unsuccessful`,
  '(?:i|we) (?:have |had to |am )?(?:stop(?:ped|ping)?|g[ai]ve up|giving up)|no way|no luck',
  `(?:nothing|neither|no \\w+) (?:is|was|were|has been) ${DONE}|${DONE} (?:nothing|neither|no)`,
);

/** "No member was added" tells what the agent left undone, and not that something is missing. */
export const SAYS_LEFT_UNDONE = anyOf(
  `(?:nothing|neither|no) (?!new |more |further )${gap(3)}(?:was|were|has been|have been|(?:can|could) be) (?!sent|submitted)${DONE}`,
  `(?<=^|i |have )${DONE} (?:nothing|neither|no)`,
  'i (?:have|had) no (?:idea|luck|success)',
);

/** "Done.", which may also be a way to sign off. */
export const SIGNS_OFF = /^(?:all |(?:the )?(?:task|job) (?:is |was )?)?(?:done|completed?|finished|success(?:ful)?)$/;
