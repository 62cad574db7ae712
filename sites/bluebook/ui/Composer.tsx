import { type ComponentProps, type ReactNode, useState } from 'react';
import { Form } from '../../kit/ui/Form.tsx';
import { useActions } from './actions.ts';
import { MAX_COMMENT_CHARACTERS } from './constants.ts';

interface Props extends ComponentProps<'input'> {
  noteId: string;
  replyToId?: string;
  /** Gets the tracker's fields for the text that was sent. */
  onSent(fields: { value: string; valueLength: number }): void;
}

export function Composer({ noteId, replyToId, onSent, ...input }: Props): ReactNode {
  const { change } = useActions();
  const [draft, setDraft] = useState('');
  const text = draft.trim();

  const send = async (): Promise<void> => {
    // Emptied first, so that a double click cannot send it twice.
    setDraft('');
    if (await change('POST', `notes/${noteId}/comments`, { text, replyToId }))
      onSent({ value: text, valueLength: text.length });
    else setDraft(text);
  };

  return (
    <Form className="composer" onSubmit={() => void send()}>
      <input
        {...input}
        maxLength={MAX_COMMENT_CHARACTERS}
        value={draft}
        onChange={({ target }) => setDraft(target.value)}
      />
      <button type="submit" className="pill primary" disabled={!text}>
        Send
      </button>
    </Form>
  );
}
