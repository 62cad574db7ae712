import type { ComponentProps, ReactNode } from 'react';
import { Form } from '../../kit/ui/Form.tsx';
import { useKept } from '../../kit/ui/kept.ts';
import { useActions } from './actions.ts';

interface Props extends ComponentProps<'input'> {
  noteId: string;
  replyToId?: string;
  /** Gets the tracker's fields for the text that was sent. */
  onSent(fields: { value: string; valueLength: number }): void;
}

export function Composer({ noteId, replyToId, onSent, ...input }: Props): ReactNode {
  const { change } = useActions();
  const [draft, setDraft] = useKept(`comment on ${replyToId ?? noteId}`, '');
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
      <input {...input} value={draft} onChange={({ target }) => setDraft(target.value)} />
      <button type="submit" className="pill primary" disabled={!text}>
        Send
      </button>
    </Form>
  );
}
