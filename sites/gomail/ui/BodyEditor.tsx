import { type ReactNode, useEffect, useRef } from 'react';

interface Props {
  initial: string;
  autoFocus: boolean;
  onChange(text: string): void;
}

/** The browser owns the editor's content: were React to render it, each key would move the caret. */
export function BodyEditor({ initial, autoFocus, onChange }: Props): ReactNode {
  const editor = useRef<HTMLDivElement>(null);
  useEffect(() => {
    editor.current?.replaceChildren(initial);
    if (autoFocus) editor.current?.focus();
  }, [initial, autoFocus]);

  return (
    <div
      ref={editor}
      className="editor"
      role="textbox"
      aria-label="Message body"
      aria-multiline
      contentEditable
      onInput={({ currentTarget }) => onChange(textOf(currentTarget))}
      onPaste={(event) => {
        event.preventDefault();
        document.execCommand('insertText', false, event.clipboardData.getData('text/plain'));
      }}
    />
  );
}

/** `innerText` would count a blank line, which the browser writes as `<div><br></div>`, twice. */
function textOf(node: Node): string {
  if (node instanceof Text) return node.data.replaceAll('\u00a0', ' ');
  if (node.nodeName === 'BR') return node.nextSibling ? '\n' : '';
  const lead = node.nodeName === 'DIV' && node.previousSibling ? '\n' : '';
  return lead + [...node.childNodes].map(textOf).join('');
}
