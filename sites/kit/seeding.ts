import { copyOf, isSame } from '../../common/plain-data.ts';
import { Random } from './random.ts';
import type { Setting } from './setting.ts';
import type { Site } from './site.ts';

/** How a world comes by a site's first state. */
export type Seeding = <State extends object, Events>(definition: Site<State, Events>, setting: Setting) => State;

export const seedAfresh: Seeding = (definition, setting) =>
  definition.seed({ ...setting, random: new Random(setting.seed, definition.id) });

const latest = new WeakMap<object, { seed: number; stateFor(setting: Setting): object }>();

/** For a search that opens one world many times: each site's latest state is kept, and copied. */
export const seedByCopy: Seeding = (definition, setting) => {
  const { seed } = setting;
  if (latest.get(definition)?.seed !== seed) latest.set(definition, { seed, stateFor: copierOf(definition, setting) });
  return latest.get(definition)?.stateFor(setting) as ReturnType<typeof definition.seed>;
};

/** Two seedings show whether a copy will do, and which objects are the site's constants. Those are not copied. */
function copierOf<State extends object, Events>(
  definition: Site<State, Events>,
  given: Setting,
): (setting: Setting) => State {
  const own = { ...given, user: copyOf(given.user) };
  const [state, twin] = [seedAfresh(definition, own), seedAfresh(definition, own)];
  const [inState, inTwin] = [new Map(), new Map()];
  if (!isSame(copyOf(state, inState), twin)) return (setting) => seedAfresh(definition, setting);
  copyOf(twin, inTwin);
  const constants = [...inState.keys()].filter((one) => inTwin.has(one)).map((one) => [one, one] as const);
  return ({ user }) => copyOf(state, new Map(constants).set(own.user, user));
}
