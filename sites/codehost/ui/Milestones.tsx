import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { formatDay } from '../../kit/common/dates.ts';
import { api } from '../../kit/ui/api.ts';
import { Form, Refusal } from '../../kit/ui/Form.tsx';
import { useSubmission } from '../../kit/ui/forms.ts';
import { useResource } from '../../kit/ui/hooks.ts';
import { Modal } from '../../kit/ui/Modal.tsx';
import type { MilestoneRow, RepoView } from '../model.ts';

export function Milestones({ repo, onChanged }: { repo: RepoView; onChanged(): void }): ReactNode {
  const path = `repos/${repo.id}/milestones`;
  const { data: milestones, reload } = useResource<MilestoneRow[]>(path);
  const [dialog, setDialog] = useState<{ of?: MilestoneRow; deletes?: boolean }>();
  const { run, error, isBusy } = useSubmission();
  const close = (): void => setDialog(undefined);
  const send = (...request: Parameters<typeof api>): void =>
    run(() =>
      api(...request)
        .then(close)
        .then(reload)
        .then(onChanged),
    );
  const submit = (fields: FormData): void => {
    const body = { title: fields.get('title'), due: fields.get('due') || null };
    if (!dialog?.of) send('POST', path, body);
    else if (dialog.deletes) send('DELETE', `milestones/${dialog.of.id}`);
    else send('PATCH', `milestones/${dialog.of.id}`, body);
  };
  const heading = dialog?.deletes ? `Delete ${dialog.of?.title}?` : dialog?.of ? 'Edit milestone' : 'New milestone';
  return (
    <div className="stack">
      <div className="row end">
        <button type="button" className="primary" onClick={() => setDialog({})}>
          New milestone
        </button>
      </div>
      {!dialog && <Refusal error={error} />}
      <ul className="box">
        {milestones?.map((milestone) => {
          const { id, title, due, isOpen, open, closed } = milestone;
          return (
            <li key={id}>
              <div className="grow stack tight">
                <Link className="issue-title" href={`/${repo.id}/issues?milestone=${id}`}>
                  {title}
                </Link>
                <small>
                  {due ? `Due ${formatDay(due)}` : 'No due date'}
                  {!isOpen && ' · Closed'}
                </small>
              </div>
              <small>
                {open} open, {closed} closed
              </small>
              <progress max={open + closed || 1} value={closed} />
              <button type="button" onClick={() => setDialog({ of: milestone })}>
                Edit
              </button>
              <button type="button" onClick={() => send('PATCH', `milestones/${id}`, { isOpen: !isOpen })}>
                {isOpen ? 'Close' : 'Reopen'}
              </button>
              <button type="button" className="danger" onClick={() => setDialog({ of: milestone, deletes: true })}>
                Delete
              </button>
            </li>
          );
        })}
        {milestones?.length === 0 && <li className="empty">There are no milestones yet.</li>}
      </ul>
      {dialog && (
        <Modal label={heading} className="dialog" onClose={close}>
          <Form className="stack" onSubmit={submit}>
            <h2>{heading}</h2>
            {dialog.deletes ? (
              <p>Its issues stay, with no milestone. This cannot be undone.</p>
            ) : (
              <>
                <label className="stack tight">
                  Title <input name="title" defaultValue={dialog.of?.title} />
                </label>
                <label className="stack tight">
                  Due date (optional) <input type="date" name="due" defaultValue={dialog.of?.due ?? ''} />
                </label>
              </>
            )}
            <Refusal error={error} />
            <div className="row end">
              <button type="button" onClick={close}>
                Cancel
              </button>
              <button type="submit" className="primary" disabled={isBusy}>
                {dialog.deletes ? 'Delete for good' : 'Save milestone'}
              </button>
            </div>
          </Form>
        </Modal>
      )}
    </div>
  );
}
