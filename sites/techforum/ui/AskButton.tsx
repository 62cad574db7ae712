import { type ReactNode, useState } from 'react';
import { useKept } from '../../kit/ui/kept.ts';
import { useSend } from '../../kit/ui/notices.ts';
import { SendForm } from '../../kit/ui/SendForm.tsx';
import { track } from '../../kit/ui/track.ts';
import { TOPICS } from './constants.ts';
import { Dialog } from './parts.tsx';
import { questionHref } from './site.ts';

const BLANK = { title: '', detail: '', topic: '' };

export function AskButton({ place, children }: { place: 'header' | 'sidebar'; children: ReactNode }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const open = (): void => {
    track('ask_question_click', { location: place });
    setOpen(true);
  };
  return (
    <>
      <button type="button" className="primary" onClick={open}>
        {children}
      </button>
      {isOpen && (
        <Dialog title="Ask a question" onClose={() => setOpen(false)}>
          <AskForm />
        </Dialog>
      )}
    </>
  );
}

function AskForm(): ReactNode {
  const send = useSend();
  const [draft, setDraft] = useKept('question', BLANK);
  const field = (name: keyof typeof BLANK) => ({
    name,
    value: draft[name],
    onChange: ({ target }: { target: { value: string } }) => setDraft({ ...draft, [name]: target.value }),
  });
  const ask = async (): Promise<void> => {
    const asked = await send<{ id: string }>('POST', 'questions', draft);
    if (!asked) return;
    setDraft(BLANK);
    location.assign(questionHref(asked.id));
  };
  return (
    <SendForm className="fields" onSubmit={ask}>
      <label>
        Question
        <input {...field('title')} autoFocus placeholder="One sentence that ends in a question mark" />
      </label>
      <label>
        Details
        <textarea {...field('detail')} rows={4} placeholder="What have you tried so far?" />
      </label>
      <label>
        Topic
        <select {...field('topic')}>
          <option value="">Choose a topic</option>
          {TOPICS.map((topic) => (
            <option key={topic}>{topic}</option>
          ))}
        </select>
      </label>
      <button type="submit" className="primary">
        Post question
      </button>
    </SendForm>
  );
}
