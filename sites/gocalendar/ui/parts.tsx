import { type ReactNode, useState } from 'react';
import { useDismiss } from '../../kit/ui/hooks.ts';
import { Modal } from '../../kit/ui/Modal.tsx';
import { setup } from '../../kit/ui/setup.ts';
import type { Scope } from '../model.ts';
import { useDayloom } from './context.ts';
import { offsetLabel, ZONES } from './time.ts';

const POPOVER_WIDTH = 400;
const POPOVER_ROOM = 440;
const SCOPES: [Scope, string][] = [
  ['this', 'This event'],
  ['following', 'This and following events'],
  ['all', 'All events'],
];

export function Avatar({ name }: { name: string }): ReactNode {
  const hue = [...name].reduce((sum, letter) => sum + letter.charCodeAt(0) * 37, 0) % 360;
  const initials = name.split(' ', 2).map((word) => word.charAt(0).toUpperCase());
  return (
    <span className="avatar" title={name} aria-hidden style={{ background: `hsl(${hue} 80% 88%)` }}>
      {initials.join('')}
    </span>
  );
}

interface PopoverProps {
  label: string;
  anchor: DOMRect;
  onClose(): void;
  children: ReactNode;
}

/** A card beside its anchor, on whichever side has room. */
export function Popover({ label, anchor, onClose, children }: PopoverProps): ReactNode {
  const card = useDismiss<HTMLDivElement>(onClose);
  const sides = [anchor.right + 8, anchor.left - POPOVER_WIDTH - 8];
  const left = sides.find((x) => x > 0 && x + POPOVER_WIDTH < innerWidth) ?? (innerWidth - POPOVER_WIDTH) / 2;
  const top = Math.max(68, Math.min(anchor.top, innerHeight - POPOVER_ROOM - 12));
  return (
    <div className="popover" style={{ left, top, width: POPOVER_WIDTH }}>
      <div ref={card} role="dialog" aria-label={label}>
        {children}
      </div>
    </div>
  );
}

interface ScopeProps {
  verb: 'Change' | 'Delete';
  /** A new repeat rule cannot apply to one occurrence. */
  withoutThis?: boolean;
  onChoose(scope: Scope): void;
  onClose(): void;
}

export function ScopeDialog({ verb, withoutThis, onChoose, onClose }: ScopeProps): ReactNode {
  const [scope, setScope] = useState<Scope>(withoutThis ? 'following' : 'this');
  return (
    <Modal label={`${verb} repeating event`} className="modal" onClose={onClose}>
      <h2>{verb} repeating event</h2>
      {SCOPES.slice(withoutThis ? 1 : 0).map(([value, name]) => (
        <label key={value} className="choice">
          <input type="radio" name="scope" checked={scope === value} onChange={() => setScope(value)} />
          {name}
        </label>
      ))}
      <Confirmation name="OK" onConfirm={() => onChoose(scope)} onCancel={onClose} />
    </Modal>
  );
}

export function Confirmation(props: { name: string; onConfirm(): void; onCancel(): void }): ReactNode {
  return (
    <footer className="buttons">
      <button type="button" className="pill" onClick={props.onCancel}>
        Cancel
      </button>
      <button type="button" className="pill primary" onClick={props.onConfirm}>
        {props.name}
      </button>
    </footer>
  );
}

interface SelectProps {
  value: string;
  onChange(value: string): void;
}

export function ZoneSelect(props: SelectProps & { label: string; day?: string; optional?: boolean }): ReactNode {
  return (
    <select aria-label={props.label} value={props.value} onChange={({ target }) => props.onChange(target.value)}>
      {props.optional && <option value="">None</option>}
      {Object.entries(ZONES).map(([zone, city]) => (
        <option key={zone} value={zone}>
          {city} ({offsetLabel(zone, props.day ?? setup.today)})
        </option>
      ))}
    </select>
  );
}

export function CalendarSelect({ value, onChange }: SelectProps): ReactNode {
  const own = useDayloom().calendars.filter(({ subscribed }) => !subscribed);
  return (
    <select aria-label="Calendar" value={value} onChange={({ target }) => onChange(target.value)}>
      {own.map(({ id, name }) => (
        <option key={id} value={id}>
          {name}
        </option>
      ))}
    </select>
  );
}
