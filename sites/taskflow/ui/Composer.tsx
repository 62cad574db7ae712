import { type ReactNode, useState } from 'react';
import { Form } from '../../kit/ui/Form.tsx';

interface Props {
  placeholder: string;
  action: string;
  onSubmit(text: string): void;
  onCancel?(): void;
}

export function Composer({ placeholder, action, onSubmit, onCancel }: Props): ReactNode {
  const [text, setText] = useState('');
  return (
    <Form
      className="composer"
      onSubmit={() => {
        if (text.trim()) onSubmit(text.trim());
        setText('');
      }}
    >
      <input
        autoFocus={onCancel !== undefined}
        placeholder={placeholder}
        value={text}
        onChange={({ target }) => setText(target.value)}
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
