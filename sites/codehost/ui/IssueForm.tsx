import { type ReactNode, useState } from 'react';
import { Form, Refusal } from '../../kit/ui/Form.tsx';
import { useSubmission } from '../../kit/ui/forms.ts';
import type { Issue } from '../model.ts';
import { Editor } from './Editor.tsx';

type Wording = Pick<Issue, 'title' | 'body'>;

interface Props {
  repoId: string;
  initial?: Wording;
  action: string;
  onSubmit(wording: Wording): Promise<unknown>;
  onCancel(): void;
}

export function IssueForm({ repoId, initial, action, onSubmit, onCancel }: Props): ReactNode {
  const [title, setTitle] = useState(initial?.title ?? '');
  const [body, setBody] = useState(initial?.body ?? '');
  const { run, error, isBusy } = useSubmission();
  return (
    <Form className="stack" onSubmit={() => run(() => onSubmit({ title, body }))}>
      <label className="stack tight">
        <b>Title</b>
        <input placeholder="Sum it up in a line" value={title} onChange={(event) => setTitle(event.target.value)} />
      </label>
      <div className="stack tight">
        <b>Description</b>
        <Editor
          repoId={repoId}
          label="Description"
          placeholder="What happened, and what did you expect?"
          value={body}
          onChange={setBody}
        />
      </div>
      <Refusal error={error} />
      <div className="row end">
        <button type="button" onClick={onCancel}>
          Cancel
        </button>
        <button type="submit" className="primary" disabled={isBusy}>
          {action}
        </button>
      </div>
    </Form>
  );
}
