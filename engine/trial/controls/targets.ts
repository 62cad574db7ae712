import type { Session } from '../../browser/actions/session.ts';
import type { Target } from '../../browser/actions/target.ts';
import type { Point } from '../../browser/probe/contract.ts';
import { refOf } from '../../browser/probe/probe.ts';
import { Finder, locatorOf, type Spot } from './finder.ts';
import { meantBy } from './lens.ts';

/**
 * Turns a control's element into what a model would send: its ref in the observation. A control therefore proves that
 * each element it needs is one that a model is shown.
 */
export async function targetOf(session: Session, place: Finder | Spot): Promise<Target> {
  if (!(place instanceof Finder)) return pointOf(place);
  const element = await meantBy(locatorOf(place));
  // Asking waits for the element, which may have come after the first look.
  for (let look = 0; look < 2; look++) {
    await session.observe(['tree']);
    const ref = await refOf(element);
    if (ref && session.tabs.tree?.targets.has(ref)) return ref;
  }
  throw new Error(`${locatorOf(place)} has no ref in the observation. If only an eye can find it, use .at(0.5, 0.5).`);
}

async function pointOf({ element, x, y }: Spot): Promise<Point> {
  const box = await (await meantBy(locatorOf(element))).boundingBox();
  if (!box) throw new Error(`${locatorOf(element)} is not visible.`);
  return { x: Math.round(box.x + box.width * x), y: Math.round(box.y + box.height * y) };
}
