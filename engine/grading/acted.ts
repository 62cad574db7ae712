import type { SiteEvent } from '../../sites/kit/events.ts';
import type { Step } from '../../store/schema.ts';

const PASSIVE_ACTIONS = ['finish', 'wait', 'inspect', 'extract', 'read_file', 'screenshot'];

/** Whether the agent touched a page, by its own steps or by what a site's tracker saw. */
export function hasActed(steps: readonly Step[], events: readonly Pick<SiteEvent, 'source' | 'type'>[]): boolean {
  return (
    steps.some(({ action, error }) => !error && !PASSIVE_ACTIONS.includes(action)) ||
    events.some(({ source, type }) => source === 'browser' && ['click', 'input', 'select'].includes(type))
  );
}
