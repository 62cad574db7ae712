import { jsonOf } from '../../../common/json.ts';
import type { ToolDefinition } from '../../browser/actions/registry.ts';

const GRID_SIZE = 1000;

export const GRID_INSTRUCTION = `Coordinates are not pixels: x and y each run from 0 to ${GRID_SIZE} across the screenshot. Give a target as {x, y}.`;

type Size = { width: number; height: number };

/** A call's arguments as its tool takes them. `grid` is the viewport, for a model that answers on a grid. */
export function mendArguments(args: object, tool: ToolDefinition | undefined, grid: Size | undefined): object {
  const properties = (tool?.parameters.properties ?? {}) as Record<string, { type?: unknown } | undefined>;
  const mend = (name: string, written: unknown): unknown => {
    // A server that parses a model's own markup for calls leaves a value as text unless its schema has one plain type.
    const isNested = typeof written === 'string' && /^\s*[[{]/.test(written) && properties[name]?.type !== 'string';
    const value = (isNested ? jsonOf(written) : undefined) ?? written;
    return name === 'target' || name === 'to' ? (pointIn(value, grid) ?? value) : value;
  };
  return Object.fromEntries(Object.entries(args).map(([name, value]) => [name, mend(name, value)]));
}

/** Models write a point as {x, y}, as [x, y], and, Qwen's above all, as {x: [x, y]}. */
function pointIn(target: unknown, grid: Size | undefined): { x: number; y: number } | undefined {
  const fields = (target ?? {}) as Record<string, unknown>;
  const pair: unknown[] = [target, fields.x].find(Array.isArray) ?? [fields.x, fields.y];
  const [x, y] = pair;
  if (pair.length !== 2 || typeof x !== 'number' || typeof y !== 'number') return undefined;
  const scale = (value: number, size: number): number =>
    value === GRID_SIZE ? size - 1 : Math.round((value / GRID_SIZE) * size);
  return grid ? { x: scale(x, grid.width), y: scale(y, grid.height) } : { x, y };
}
