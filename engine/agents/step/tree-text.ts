import type { TargetName } from '../../../store/schema.ts';
import type { Tree } from '../../browser/observation/tree.ts';
import { refOf } from './bids.ts';
import type { AxNode, AxTree } from './devtools.ts';

const UNSEEN = new Set(['none', 'InlineTextBox', 'LineBreak', 'ListMarker']);
const STATES = new Set(['checked', 'disabled', 'expanded', 'focused', 'modal', 'pressed', 'required', 'selected']);

/** A line for each node, `[12] button "Save"`, and what each bid names, for the step records. */
export function renderAxTree({ nodes }: AxTree): Tree {
  const byId = new Map(nodes.map((node) => [node.nodeId, node]));
  const lines: string[] = [];
  const targets = new Map<string, TargetName>();
  const seen = new Map<string, number>();

  const visit = (node: AxNode | undefined, indent: string, outerName: string): void => {
    if (!node || !byId.delete(node.nodeId)) return;
    const { browsergym_id: bid } = node;
    const role = String(node.role?.value ?? 'none');
    const name = String(node.name?.value ?? '').trim();
    const children = (node.childIds ?? []).map((id) => byId.get(id));
    // A plain box with text of its own may be a control, and the text has no bid to click.
    const isWrapper = role === 'generic' && !name && !children.some((child) => child?.role?.value === 'StaticText');
    const isShown = !UNSEEN.has(role) && !isWrapper && !(role === 'StaticText' && outerName.includes(name));
    if (isShown) lines.push(`${indent}${bid ? `[${bid}] ` : ''}${role} ${JSON.stringify(name)}${detailsOf(node)}`);
    if (isShown && bid) {
      const nth = seen.get(`${role} ${name}`) ?? 0;
      seen.set(`${role} ${name}`, nth + 1);
      targets.set(refOf(bid), { role, name, nth });
    }
    for (const child of children) visit(child, isShown ? `${indent}\t` : indent, isShown ? name : outerName);
  };

  visit(nodes[0], '', '');
  return { text: lines.join('\n'), targets };
}

function detailsOf({ value, properties = [] }: AxNode): string {
  const states = properties
    .filter((property) => STATES.has(property.name) && (property.value.value !== false || property.name === 'expanded'))
    .map(({ name, value: state }) => (state.value === true ? `, ${name}` : `, ${name}=${state.value}`));
  return (value?.value === undefined ? '' : ` value=${JSON.stringify(value.value)}`) + states.join('');
}
