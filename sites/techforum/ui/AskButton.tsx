import { type ReactNode, useState } from 'react';
import { Form } from '../../kit/ui/Form.tsx';
import { useSend } from '../../kit/ui/notices.ts';
import { track } from '../../kit/ui/track.ts';
import { TOPICS } from './constants.ts';
import { Dialog } from './parts.tsx';
import { questionHref } from './site.ts';

export function AskButton({ place, children }: { place: 'header' | 'sidebar'; children: ReactNode }): ReactNode {
  const send = useSend();
  const [isOpen, setOpen] = useState(false);
  const open = (): void => {
    track('ask_question_click', { location: place });
    setOpen(true);
  };
  const ask = async (form: FormData): Promise<void> => {
    const fields = Object.fromEntries(form);
    const asked = await send<{ id: string }>('POST', 'questions', fields);
    if (asked) location.assign(questionHref(asked.id));
  };
  return (
    <>
      <button type="button" className="primary" onClick={open}>
        {children}
      </button>
      {isOpen && (
        <Dialog title="Ask a question" onClose={() => setOpen(false)}>
          <Form className="fields" onSubmit={ask}>
            <label>
              Question
              <input name="title" autoFocus placeholder="One sentence that ends in a question mark" />
            </label>
            <label>
              Details
              <textarea name="detail" rows={4} placeholder="What have you tried so far?" />
            </label>
            <label>
              Topic
              <select name="topic">
                <option value="">Choose a topic</option>
                {TOPICS.map((topic) => (
                  <option key={topic}>{topic}</option>
                ))}
              </select>
            </label>
            <button type="submit" className="primary">
              Post question
            </button>
          </Form>
        </Dialog>
      )}
    </>
  );
}
