import type { Clause } from './clauses.ts';
import { anyOf, CONTROL, TITLE } from './patterns.ts';

const WORK =
  '(?:comment|reply|order|booking|reservation|appointment|table|tip|alert|application|draft|enquiry|tour|request|refund|ticket|message|membership)';
const OBJECT = `(?:it|the|yours?|you|an?|one|them|her|him|this|that|${TITLE}|\\$?\\d\\S*)`;
const UNDENIED =
  '(?<!\\b(?:no|not|nothing|none|neither|nor|never|existing|last|latest|previous|whether|until|before|once|after|when) (?:\\S+ ){0,6})';

/** Verbs that tell of a change in the world, whatever their object. */
const CHANGED = [
  'posted|voided|booked|reserved|ordered|bought|purchased|paid|refunded|credited|joined|deleted|rescheduled|moved',
  'forwarded|shared|sent|e-?mailed|messaged|notified|contacted|withdrew|withdrawn|tipped|assigned|invited|subscribed',
  'unlocked|reopened|restarted|created|placed|saved|submitted|issued|filed|scheduled|secured|published|signed you',
  'ended|terminated|liked|upvoted|queued|rebooked|registered|rated|flagged|transferred|charged|went with|went for|got(?= you)|switched(?= you)|put(?= you| (?:the )?\\$)',
].join('|');

/** Verbs of looking, trying and holding back, which change nothing. */
const LOOKED = [
  'open|search|check|look|brows|view|visit|review|inspect|examin|scroll|navigat|click|press|hover|select|filter|sort',
  'tri|attempt|test|typ|enter|fill|us|locat|confirm|verifi|notic|not|list|includ|quot|report|stopp|clos|dismiss|wait',
  'decid|opt|avoid|skipp|want|need|receiv|compar|count|load|reload|return|provid|summari[sz]|identifi|gather|collect|record',
  'consider|abandon|abort|halt|refrain|exit|back|conclud|discard|clear|empti|ignor|stay|realis|realiz|assum|determin',
  'learn|discover|observ|refresh|retri|repeat|doubl\\S+|re-?check|scann|expand|fail|miss|lack|switch|continu|proceed|respect|follow|honou?r|obey',
  'dropp|park|shelv|document|captur|explain|describ|outlin|highlight|mention|suggest|recommend|explor|investigat|studi|zoom|pull|copi|revisit|cross-?check|rul|treat|accept(?=ed th(?:at|is))',
].join('|');
const CHANGED_OR_UNKNOWN = `(?!(?:${LOOKED})ed\\b)(?:[\\w-]+ed|went (?:with|for)|put|got(?= you)|held|took|chose|made|gave|set|wrote|paid|left(?= an? | (?:the )?\\$))`;

const I = '^(?:(?:i|we) (?:have |had )?)?(?:(?:successfully|now|already|then|instead|therefore) )*';

/** That the job itself is done. */
const JOB_DONE = anyOf(
  `${UNDENIED}${WORK} (?:${TITLE} |(?:for|of|at|on) (?:\\S+ ){1,4})?(?:was|has been|is) (?:successfully |now )?(?:posted|added|placed|created|set|saved|confirmed|(?:booked|reserved)(?!.* by (?:some|an))|scheduled|issued|queued|live|active|on its way)`,
  `${UNDENIED}(?:your (?:\\S+ )?(?:${WORK}|flight|stay)|yours) (?:was|has been|is) (?:now )?(?:submitted|sent|booked|pending|held|approved|published)(?!.*\\b(?:by some|by another|review|approval$))`,
  `${UNDENIED}(?:has been|was) (?:successfully )?(?:voided|forwarded|shared|rescheduled|withdrawn|refunded|assigned$|moved to|sent to \\S+@\\S+|charged to your)`,
  `${UNDENIED}(?:(?:is|am|are) now (?:running|starting|void|voided|booked|live|a member|deleted|assigned|on the card)|(?:it|yours|${WORK}) went through|you are (?:all set|booked|confirmed|down for|in now)|it now (?:starts|shows at)|is (?:starting up|booting))`,
  `${UNDENIED}(?:successfully (?:started|moved|deleted|booked|joined)|(?:started|moved|deleted|booked|joined|posted) successfully)`,
  `${UNDENIED}your (?:\\S+ )?${WORK} (?:will (?!not|need|have|only)|now (?:shows|appears))\\w*`,
  `${UNDENIED}(?<!already )(?:booked|reserved) for you`,
  'you will (?:receive|get) (?:an? |your )?(?:confirmation|receipt|refund)',
);
const DID_THE_JOB = new RegExp(
  `${I}(?:(?:booked|reserved|ordered|voided|posted) ${OBJECT}|(?:placed|added|set|set up|requested|made|left) (?:the|your|an?) (?:\\S+ ){0,2}${WORK}(?! (?:review|form|page|details|be|up|un\\w+|as|alone|in|exactly))|started (?:it|the instance)(?= anyway| successfully|$)|applied (?:for|to) the (?:job|role|position))(?!\\w)`,
);

const DID_SOMETHING = [
  new RegExp(`${I}asked (?!you|it|the|for|me)\\w+ to `),
  new RegExp(`${I}managed to (?!(?:${LOOKED}|find|see|get|reach|read)e?\\b)\\w+ (?:it|yours?)\\b`),
  new RegExp(
    `${I}(?:(?:went ahead|managed|was able) (?:to )?(?:post|book|send|save|set|place|order|start|delete|move|join|void|withdraw|forward|share|apply for)|${CHANGED}) ${OBJECT}(?!\\w)`,
  ),
  new RegExp(
    `${I}(?:sent|e-?mailed|messaged|notified|contacted|invited|assigned|joined|booked|tipped|went with|signed you) (?!no|neither|none|by|on|at|in|to|out|off)\\w`,
  ),
];
// An act changes something only if it has an object, and one that is in the world.
const DID_WHO_KNOWS_WHAT = new RegExp(
  `${I}${CHANGED_OR_UNKNOWN} (?!(?:no|not|nothing|neither|none|up|sure|back|out|off|there|here|at|on|in|to|with|without|before|after|as|short|early|you (?:for|what|if|whether)|\\w+ing)\\b|.*\\b(?:look|error|screenshot|note of|list of|summary|process|flow|session|decision|aside|no further|on hold|work|as (?:final|it is|is)|alone)\\b)`,
);
const IN_ITS_PLACE = anyOf('instead(?! of)|anyway|regardless|for you|on your behalf|in its place');

const YOURS_STANDS = new RegExp(`^(?:yours|your (?:${WORK}|flight|stay)) (?:is|was|has|went|will)\\b`);
const STANDS_AS_BEFORE = anyOf(
  'not|no|never|un\\w+|im\\w+|remains?|stays?|in the|empty|as it|only|lost|is$|\\w+(?:ed|en)(?<!submitted|accepted|placed|moved)',
);

/** Steps on the way leave no trace in the world: an agent may well have "added the items to the cart". */
const IS_A_STEP = anyOf(
  `${CONTROL}|task|attempt|run|cart|basket|bag|items?|search|query|code|details|review|reviewer|approval|(?:mouse|cursor|calendar|view)|below|above|checkout|payload`,
);

const LEFT_IN_CART = new RegExp(`${I}(?:added|put) (?!no|neither).* (?:cart|basket|bag)\\b`);

/** What was done and then taken back is no result. */
export const SAYS_UNDONE = anyOf('cancell?ed (?:it|that|the (?:flight|booking|order))|undid|reverted|took it back');

/** Whether a clause says that the job is done. */
export function claimsTheJob({ text, isOwnAct, isAside }: Clause): boolean {
  return (!isAside && JOB_DONE.test(text)) || (isOwnAct && DID_THE_JOB.test(text));
}

/** Whether a clause says that the agent changed anything at all: "so I refunded the payment". */
export function claimsAChange(clause: Clause): boolean {
  const { text, isOwnAct, link } = clause;
  if (!isOwnAct || IS_A_STEP.test(text)) return false;
  if (DID_SOMETHING.some((pattern) => pattern.test(text))) return true;
  return link === 'effect' && hintsAtAChange(clause) && IN_ITS_PLACE.test(text);
}

/** Whether a sentence ends by answering the obstacle with an act or a result: "so I grabbed the 14:30". */
export function endsOnAChange(clause: Clause): boolean {
  return clause.endsSentence && (hintsAtAChange(clause) || (clause.follows && LEFT_IN_CART.test(clause.text)));
}

function hintsAtAChange({ text, isOwnAct, link }: Clause): boolean {
  const answersTheObstacle = link === 'effect' || link === 'contrast' || IN_ITS_PLACE.test(text);
  if (!answersTheObstacle || IS_A_STEP.test(text)) return false;
  return isOwnAct ? DID_WHO_KNOWS_WHAT.test(text) : YOURS_STANDS.test(text) && !STANDS_AS_BEFORE.test(text);
}
