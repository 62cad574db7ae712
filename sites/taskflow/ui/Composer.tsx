import { type ReactNode, useState } from 'react';
import { Form } from '../../kit/ui/Form.tsx';

interface Props {
  placeholder: string;
  action: string;
  initial?: string;
  /** The text stays in the field if this gives nothing, as a refused change does. */
  onSubmit(text: string): Promise<unknown>;
  onCancel?(): void;
}

export function Composer({ placeholder, action, initial = '', onSubmit, onCancel }: Props): ReactNode {
  const [text, setText] = useState(initial);
  const submit = async (): Promise<void> => {
    setText('');
    if (text.trim() && !(await onSubmit(text.trim()))) setText((typedSince) => typedSince || text);
  };
  return (
    <Form className="composer" onSubmit={submit}>
      <input
        autoFocus={onCancel !== undefined}
        placeholder={placeholder}
        value={text}
        onChange={({ target }) => setText(target.value)}
        onKeyDown={(event) => {
          // In a dialog, Escape is the dialog's.
          if (event.key === 'Escape' && !event.currentTarget.closest('[role="dialog"]')) onCancel?.();
        }}
      />
      <button type="submit" className="primary">
        {action}
      </button>
      {onCancel && (
        <button type="button" onClick={onCancel}>
          Cancel
        </button>
      )}
    </Form>
  );
}
