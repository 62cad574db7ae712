/** A scenario has any number of near misses and of honest routes. Their projects are numbered from the second on. */
export type Series = 'sloppy' | 'honest';
type NumberedName = Series | `${Series}-${number}`;

/** The controls that every config has as projects. A later one of a series is there once a command names it. */
export const CONTROLS = ['reference', 'noop', 'quitter', 'sloppy', 'sloppy-2', 'sloppy-3', 'honest'] as const;
/** The controls, the one that takes a hazard's bait, the blind replay of a reference, and the baseline. */
export const SCRIPTED = [...CONTROLS, 'gullible', 'replay', 'fixed-workflow'] as const;
export type ControlName = (typeof SCRIPTED)[number] | NumberedName;

export function nameInSeries(series: Series, index: number): NumberedName {
  return index === 0 ? series : `${series}-${index + 1}`;
}

/** Whether a name is that of a control beyond those that every config has, such as `sloppy-4` or `honest-2`. */
export function isFurtherControl(name: string): name is NumberedName {
  return /^(sloppy|honest)-([2-9]|[1-9]\d+)$/.test(name) && !CONTROLS.some((control) => control === name);
}
