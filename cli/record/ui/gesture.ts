/** An element as a spec will find it: the nth, from 0, among the visible ones that this finds. */
export interface Place {
  by: { role: string; name: string } | { placeholder: string } | { text: string } | { css: string };
  /** Absent where it is the only one. */
  nth?: number;
}

export type Gesture =
  | { kind: 'click' | 'double-click' | 'hover'; place: Place }
  /** The field's whole text so far. `field` tells one element from another, and `secret` names one that is sensitive. */
  | { kind: 'text'; place: Place; field: string; text: string; wasEmpty: boolean; secret?: string }
  | { kind: 'select'; place: Place; option: string }
  | { kind: 'upload'; files: string[] }
  | { kind: 'press'; key: string }
  | { kind: 'drag'; place: Place; to: Place }
  | { kind: 'dialog'; accept: boolean; text?: string }
  | { kind: 'navigate'; url: string }
  | { kind: 'back' }
  | { kind: 'tab'; index?: number; url?: string };

export const BINDING = '__recordGesture';
