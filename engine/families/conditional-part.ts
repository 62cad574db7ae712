import { isDeepStrictEqual } from 'node:util';
import { type Drawing, redraw } from './drawing.ts';
import type { AnyOperation } from './jobs.ts';
import { operationPart } from './operation-part.ts';
import { allHold, type Bound, bindOrRedraw, eligible, inTurn, type Leg, type Part, pointedBy } from './part.ts';
import { plainWords, say } from './phrase.ts';
import { type Pointer, pointAt } from './pointing.ts';

/** "If …, …; otherwise …". One branch is `operation` on the entity that the condition is about, and one is `other`. */
export function conditionalPart(
  [operation, other]: [AnyOperation, AnyOperation],
  pointer: Pointer,
  subject: Bound,
  drawing: Drawing,
): Part {
  const { random } = drawing;
  const { kind } = operation;
  const drawCondition = random.pick(Object.values(kind.conditions ?? {}));
  const given = { ...subject, random, it: pointer.it };
  const condition = drawCondition(given) ?? redraw('there is no condition');

  const fitting = eligible(other, drawing);
  if (fitting.length === 0) redraw(`nothing fits "${other.done}"`);
  // Branches may differ in one value, such as the number of stars. Nobody would give two sets of particulars.
  const canDiffer = other !== operation || ['string', 'number'].includes(typeof subject.values);
  const isShared = other.kind === kind && fitting.includes(subject.target) && canDiffer;
  const second = bindOrRedraw(other, isShared ? subject.target : random.pick(fitting), drawing);
  const isSame = other === operation && second.target === subject.target;
  if (isSame && isDeepStrictEqual(second.values, subject.values)) redraw('both branches are the same');
  if (!isShared && second.target.id === subject.target.id) redraw('one entity has two names');

  const it = plainWords(isShared ? (kind.pronoun ?? 'it') : `that ${kind.noun}`);
  const again = { it, targets: [subject.target], decoys: [], readings: [] };
  const own = operationPart(operation, again, subject, drawing);
  const rival = operationPart(
    other,
    isShared ? again : pointAt(second.target, other.kind, 'name', drawing),
    second,
    drawing,
  );
  // Where the branches are about two entities, the one that was just spoken of comes first.
  const [ifSo, ifNot] = isShared && random.chance(0.5) ? [rival, own] : [own, rival];
  const [taken, untaken] = condition.holds ? [ifSo, ifNot] : [ifNot, ifSo];
  const clause = random.pick(condition.says);
  const look: Leg = async (user, goHome) => {
    await goHome(subject.site);
    await kind.open(user, subject);
  };
  const seen = (): unknown => (condition.seen ? condition.seen() : kind.seen(subject));

  return pointedBy(pointer, {
    ...taken,
    says: random.pick([
      say`if ${clause}, ${ifSo.says}; otherwise ${ifNot.says}`,
      say`if ${clause}, ${ifSo.says}. If not, ${ifNot.says}`,
      say`check whether ${clause}. If so, ${ifSo.says}; if not, ${ifNot.says}`,
    ]),
    name: `${taken.name}, as the condition asks`,
    isConditional: true,
    sites: [...own.sites, ...rival.sites],
    play: taken === own && !operation.open ? taken.play : inTurn(look, taken.play),
    misses: { 'takes the other branch': inTurn(look, untaken.play) },
    outcome: { check: () => allHold([...(taken.undone ?? []), seen]) },
    undone: [...(own.undone ?? []), ...(rival.undone ?? [])],
    uses: [...own.uses, ...rival.uses],
    readings: [(watch) => drawCondition(watch(given))],
    files: [...new Map([...(ifSo.files ?? []), ...(ifNot.files ?? [])].map((file) => [file.name, file])).values()],
  });
}
