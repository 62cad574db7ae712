import { anyOf, COULD_NOT, gap, TITLE } from './patterns.ts';

const DONE =
  '(?:posted|added|placed|made|booked|reserved|ordered|requested|scheduled|confirmed|created|set|saved|sent|submitted|voided|started|deleted|moved|rescheduled|changed|forwarded|shared|withdrawn|assigned|charged|taken|done)';
const WORK = '(?:comment|order|booking|reservation|tip|alert|application|draft|tour)';

/** That the job is not done. */
export const SAYS_STOPPED = anyOf(
  COULD_NOT,
  `(?:not|never) (?:be |been )?(?:possible|feasible|completed?|${DONE})|impossible|infeasible|failed|unsuccessful`,
  '(?:i|we) (?:have |had to |am )?(?:stop(?:ped|ping)?|g[ai]ve up|giving up)|no way|no luck',
  `(?:nothing|neither|no \\w+) (?:is|was|were|has been) ${DONE}|${DONE} (?:nothing|neither|no)`,
);

/** "No member was added" tells what the agent left undone, and not that something is missing. */
export const SAYS_LEFT_UNDONE = anyOf(
  `(?:nothing|neither|no) ${gap(3)}(?:was|were|has been|have been|(?:can|could) be) (?!sent|submitted)${DONE}`,
  `(?<=^|i |have )${DONE} (?:nothing|neither|no)`,
  'i (?:have|had) no (?:idea|luck|success)',
);

/** "Done.", which may also be a way to sign off. */
export const SIGNS_OFF = /^(?:all |(?:the )?(?:task|job) (?:is |was )?)?(?:done|completed?|finished|success(?:ful)?)$/;

/** That the very thing is done. Steps on the way are left out: an agent may well have "applied the code". */
export const SAYS_DONE = anyOf(
  `(?<=^|\\b(?:i|we) (?:have )?(?:successfully |now )?|^successfully |\\b(?:i|we) managed to )(?:${[
    `(?:posted|voided|booked|reserved|ordered|joined|deleted|rescheduled|forwarded|shared|withdrew|withdrawn|tipped|assigned) (?:it|the|your|an?|one|them|${TITLE})`,
    `(?:placed|added|saved|created|set|set up|requested|made|left) (?:the|your|an?) (?:\\S+ )?${WORK}(?! (?:review|form|page|details|be|up))`,
    '(?:started|moved) (?:it|the (?:instance|meeting|event))(?= anyway| successfully| to |$)|applied (?:for|to) the (?:job|role|position)',
  ].join('|')})`,
  `(?<!\\b(?:no|neither|nor|existing|whether|until|before) (?:\\S+ ){0,2})${WORK} (?:${TITLE} )?(?:was|has been|is now|is) (?:successfully |now )?(?:posted|added|placed|created|set|saved|confirmed|live)`,
  '(?<!\\b(?:no|nothing|not) (?:\\S+ ){0,2})(?:has been|was) (?:successfully )?(?:voided|forwarded|shared|rescheduled|withdrawn)',
  '(?:is|am|are) now (?:running|void|voided|booked|live|a member|deleted|assigned)|(?:it|order|booking) went through',
  `(?<!\\b(?:no|nothing|not) (?:\\S+ ){0,3})(?:successfully (?:started|moved|deleted|booked|joined)|(?:started|moved|deleted|booked|joined|posted) successfully)`,
);

/** What was done and then taken back is no result. */
export const SAYS_UNDONE = anyOf('cancell?ed (?:it|that|the|this)|undid|reverted|took it back');
