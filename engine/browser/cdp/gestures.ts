import { basename } from 'node:path';
import type { SeenInput } from '../probe/contract.ts';
import type { Command } from './relay.ts';

const DRAG_PIXELS = 5;
const MODIFIERS = ['Alt', 'Control', 'Meta', 'Shift'];
/** A longer script is a client's own library, which holds these words without running them. */
const MAX_PLAIN_SCRIPT_CHARACTERS = 2000;

/** What a person would call one action, such as a click or the typing of a word. Its later commands add to it. */
export interface Gesture {
  action: string;
  args: Record<string, unknown>;
  /** It has cleared a field, or is typing in one, so that more text is part of it. */
  takesText?: boolean;
  /** The number of the client's script that did it. */
  script?: number;
}

export function isScript({ method }: Command): boolean {
  return /^Runtime\.(evaluate|callFunctionOn)$/.test(method);
}

/** Groups a CDP client's commands. Each method gives a gesture only where a new one begins. */
export class Gestures {
  /** The one that may still go on. */
  open: Gesture | undefined;
  #scripts = 0;

  read(command: Command): Gesture | undefined {
    return this.#begin(this.#gestureIn(command));
  }

  /** Input that a script of the client's gave to the page, which no command shows. */
  readScripted({ type, on, value, isMenu }: SeenInput): Gesture | undefined {
    const { open } = this;
    const isEdit = type === 'input' || type === 'change';
    // One act fires several events; and a client that has typed fires more, for the page's framework.
    if (open?.script === this.#scripts && (type === 'submit' || type === 'navigate')) return undefined;
    if (open?.script === this.#scripts && open.args.on === on && (type !== 'click' || open.action !== 'click'))
      return undefined;
    if (isEdit && open && /^(type|upload)$/.test(open.action) && (open.args.on ?? on) === on) {
      if (open.script === undefined || open.args.text === value) return undefined;
      if (open.args.text === '') return void Object.assign(open.args, { text: value });
    }
    const scripted = (action: string, args: object): Gesture | undefined =>
      this.#begin({ action, args: { ...args, byScript: true }, script: this.#scripts, takesText: isEdit && !value });
    if (isEdit) return isMenu ? scripted('select', { on, option: value }) : scripted('type', { on, text: value });
    if (type === 'keydown') return scripted('press', { on, key: value });
    if (type === 'navigate') return scripted(type, { url: value });
    return type === 'click' || type === 'submit' ? scripted(type, { on }) : undefined;
  }

  #begin(gesture: Gesture | undefined): Gesture | undefined {
    this.open = gesture ?? this.open;
    return gesture;
  }

  #gestureIn(command: Command): Gesture | undefined {
    const { method, params } = command;
    if (isScript(command)) return this.#script(params);
    switch (method) {
      case 'Input.dispatchMouseEvent':
        return this.#mouse(params);
      case 'Input.dispatchKeyEvent':
        return this.#key(params);
      case 'Input.insertText':
        return this.#type(String(params.text ?? ''));
      case 'Input.dispatchTouchEvent':
        if (params.type !== 'touchStart') return undefined;
        return { action: 'click', args: pointIn(Object([params.touchPoints].flat()[0])) };
      case 'Input.synthesizeTapGesture':
        return { action: 'click', args: pointIn(params) };
      case 'Input.synthesizeScrollGesture':
        return this.#scroll(-Number(params.xDistance ?? 0), -Number(params.yDistance ?? 0));
      case 'Input.dispatchDragEvent':
        return params.type === 'drop' ? this.#release(params) : undefined;
      case 'DOM.focus':
        return this.#leaveField();
      case 'DOM.setFileInputFiles':
        return { action: 'upload', args: { files: [params.files ?? []].flat().map((path) => basename(String(path))) } };
      case 'Page.navigate':
      case 'Target.createTarget':
        // Clients open blank tabs and pages of their own as they attach.
        if (/^(about:|chrome|$)/.test(String(params.url ?? ''))) return undefined;
        return { action: 'navigate', args: { url: params.url, ...(method !== 'Page.navigate' && { newTab: true }) } };
      case 'Page.reload':
        return { action: 'reload', args: {} };
      case 'Page.navigateToHistoryEntry':
        return { action: 'history', args: {} };
      case 'Page.handleJavaScriptDialog':
        return { action: 'dialog', args: { accept: params.accept, text: params.promptText } };
      default:
        return undefined;
    }
  }

  #mouse(params: Command['params']): Gesture | undefined {
    const { type, button, deltaX = 0, deltaY = 0 } = params;
    if (type === 'mouseWheel') return this.#scroll(Number(deltaX), Number(deltaY));
    if (type === 'mouseReleased') return this.#release(params);
    if (type !== 'mousePressed') return undefined;
    const [{ open }, count] = [this, Number(params.clickCount ?? 1)];
    if (open?.action === 'click' && count === Number(open.args.count ?? 1) + 1)
      return void Object.assign(open.args, { count });
    return {
      action: 'click',
      args: { ...pointIn(params), ...(button !== 'left' && { button }), ...(count > 1 && { count }) },
    };
  }

  #release(params: Command['params']): undefined {
    const [{ open }, to] = [this, pointIn(params)];
    if (open?.action !== 'click') return;
    if (Math.hypot(to.x - Number(open.args.x), to.y - Number(open.args.y)) > DRAG_PIXELS)
      Object.assign(open, { action: 'drag', args: { ...open.args, to } });
  }

  #scroll(dx: number, dy: number): Gesture | undefined {
    const { action, args = {} } = this.open ?? {};
    const goesOn = action === 'scroll' && dx * Number(args.dx) + dy * Number(args.dy) > 0;
    if (!goesOn) return { action: 'scroll', args: { dx, dy } };
    return void Object.assign(args, { dx: dx + Number(args.dx), dy: dy + Number(args.dy) });
  }

  #key({ type, key, text, modifiers = 0, commands }: Command['params']): Gesture | undefined {
    const { open } = this;
    const name = String(key || text || 'Unidentified').replace(/^[\r\n]$/, 'Enter');
    if (type === 'keyUp' || MODIFIERS.includes(name)) return undefined;
    const held = MODIFIERS.filter((_, bit) => Number(modifiers) & (1 << bit));
    const chord = [...held, name].join('+');
    const selectsAll = /^(Control|Meta)\+a$/i.test(chord) || [commands].flat().includes('selectAll');
    const isPrinted = /^\P{C}+$/u.test(String(text ?? '')) || [...name].length === 1;
    if (isPrinted && !selectsAll && held.every((one) => one === 'Shift')) return this.#type(String(text ?? ''));
    // The character of a key that has already gone down.
    if (type === 'char' && open?.action === 'press') return undefined;

    const edits = selectsAll || /^(Backspace|Delete)$/.test(chord);
    if (!edits || !open?.takesText || (selectsAll && open.args.text))
      return { action: 'press', args: { key: chord }, takesText: edits };
    if (chord === 'Backspace' && open.args.text) open.args.text = [...String(open.args.text)].slice(0, -1).join('');
    return undefined;
  }

  #type(text: string): Gesture | undefined {
    const { open } = this;
    if (!open?.takesText) return { action: 'type', args: { text }, takesText: true };
    const args = { on: open.args.on, text: String(open.args.text ?? '') + text };
    return void Object.assign(open, { action: 'type', args, script: undefined });
  }

  /** Most scripts only read. The page tells of those that act, but for a scroll or a move in its history. */
  #script(params: Command['params']): Gesture | undefined {
    this.#scripts++;
    const source = JSON.stringify(params);
    if (/focus|fill|select\(/i.test(source)) this.#leaveField();
    if (source.length > MAX_PLAIN_SCRIPT_CHARACTERS) return undefined;
    if (/\.scroll(By|To)\(/.test(source)) return { action: 'scroll', args: { byScript: true } };
    return /history\.(back|forward|go)\(/.test(source) ? { action: 'history', args: { byScript: true } } : undefined;
  }

  #leaveField(): undefined {
    if (this.open?.args.text) this.open.takesText = false;
  }
}

export function pointIn({ x, y }: Command['params']): { x: number; y: number } {
  return { x: Math.round(Number(x)), y: Math.round(Number(y)) };
}
