import { Bold, Code, Italic } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { Markdown } from './Markdown.tsx';

const MARKS = [
  { name: 'Bold', mark: '**', Icon: Bold },
  { name: 'Italic', mark: '_', Icon: Italic },
  { name: 'Inline code', mark: '`', Icon: Code },
];

interface Props {
  repoId: string;
  label: string;
  placeholder: string;
  /** The browser owns the text after the first render: give the editor a new key to reset it. */
  value: string;
  onChange(text: string): void;
}

/** Pasted lines become blocks, and `innerText` reads an empty one as two line breaks. */
function textIn(parent: Node): string {
  const parts = [...parent.childNodes].map((node) => {
    if (node instanceof HTMLBRElement) return node.nextSibling ? '\n' : '';
    if (node instanceof HTMLDivElement) return `${node.previousSibling ? '\n' : ''}${textIn(node)}`;
    return node instanceof Text ? node.data : textIn(node);
  });
  return parts.join('');
}

export function Editor({ repoId, label, placeholder, value, onChange }: Props): ReactNode {
  const area = useRef<HTMLDivElement>(null);
  const [initial] = useState(value);
  const [isPreview, setPreview] = useState(false);
  const wrap = (mark: string): void => {
    area.current?.focus();
    document.execCommand('insertText', false, `${mark}${getSelection()?.toString() || 'text'}${mark}`);
  };
  return (
    <div className="editor">
      <div className="toolbar">
        <button type="button" role="tab" aria-selected={!isPreview} onClick={() => setPreview(false)}>
          Write
        </button>
        <button type="button" role="tab" aria-selected={isPreview} onClick={() => setPreview(true)}>
          Preview
        </button>
        <span className="grow" />
        {MARKS.map(({ name, mark, Icon }) => (
          <button
            key={name}
            type="button"
            title={name}
            disabled={isPreview}
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => wrap(mark)}
          >
            <Icon />
          </button>
        ))}
      </div>
      <div
        ref={area}
        className="writing"
        role="textbox"
        aria-multiline
        aria-label={label}
        data-placeholder={placeholder}
        hidden={isPreview}
        contentEditable="plaintext-only"
        suppressContentEditableWarning
        onInput={({ currentTarget }) => onChange(textIn(currentTarget).replaceAll('\u00a0', ' '))}
      >
        {initial}
      </div>
      {isPreview && <Markdown repoId={repoId} text={value.trim() || 'Nothing to preview.'} />}
    </div>
  );
}
