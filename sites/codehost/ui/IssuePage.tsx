import { ChevronDown, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useLocation } from 'wouter';
import { api } from '../../kit/ui/api.ts';
import { Refusal } from '../../kit/ui/Form.tsx';
import { useSubmission } from '../../kit/ui/forms.ts';
import { useResource } from '../../kit/ui/hooks.ts';
import { Modal } from '../../kit/ui/Modal.tsx';
import type { IssueEdit, Reason, RepoView, Thread } from '../model.ts';
import { Conversation, useReply } from './Conversation.tsx';
import { Menu, Missing, shell } from './parts.tsx';
import { Triage } from './Triage.tsx';

const REASONS: Reason[] = ['completed', 'not planned', 'duplicate'];

export function IssuePage({
  repo,
  number,
  onChanged,
}: {
  repo: RepoView;
  number: string;
  onChanged(): void;
}): ReactNode {
  const thread = useResource<Thread>(`repos/${repo.id}/issues/${number}`);
  const [, navigate] = useLocation();
  const [isDeleting, setDeleting] = useState(false);
  const reply = useReply(repo.id, thread.reload);
  const { run, error, isBusy } = useSubmission();
  if (!thread.data) return thread.error && <Missing message={thread.error} />;

  const { issue, comments, timeline } = thread.data;
  const isMine = issue.author === shell.me;
  const edit = (change: IssueEdit): Promise<void> => api('PATCH', `issues/${issue.id}`, change).then(thread.reload);
  const comment = (): Promise<void> => reply.send(`issues/${issue.id}/comments`);
  const setState = (change: IssueEdit): void =>
    run(async () => {
      if (reply.hasText) await comment();
      await edit(change);
      onChanged();
    });
  const remove = async (): Promise<void> => {
    await api('DELETE', `issues/${issue.id}`);
    onChanged();
    navigate(`/${repo.id}/issues`);
  };

  return (
    <div className="split">
      <div className="stack">
        <Conversation
          repo={repo}
          issue={issue}
          posts={comments}
          timeline={timeline}
          onReword={edit}
          onChanged={thread.reload}
        />
        {reply.editor}
        <Refusal error={error} />
        <div className="row end">
          <button type="button" disabled={isBusy} onClick={() => setState({ isOpen: !issue.isOpen })}>
            {issue.isOpen ? 'Close' : 'Reopen'} {reply.hasText ? 'with comment' : 'issue'}
          </button>
          <Menu title="Choose a reason" trigger={<ChevronDown />}>
            {REASONS.map((reason) => (
              <button key={reason} type="button" role="menuitem" onClick={() => setState({ isOpen: false, reason })}>
                Close as {reason}
              </button>
            ))}
          </Menu>
          <button type="button" className="primary" disabled={isBusy} onClick={() => run(comment)}>
            Comment
          </button>
        </div>
      </div>
      <aside>
        <Triage repo={repo} value={issue} onChange={(change) => run(() => edit(change))} />
        {isMine && (
          <button type="button" className="danger" onClick={() => setDeleting(true)}>
            <Trash2 /> Delete issue
          </button>
        )}
      </aside>
      {isDeleting && (
        <Modal label="Delete this issue?" className="dialog" onClose={() => setDeleting(false)}>
          <h2>Delete this issue?</h2>
          <p>Its comments go with it. This cannot be undone.</p>
          <Refusal error={error} />
          <div className="row end">
            <button type="button" onClick={() => setDeleting(false)}>
              Keep it
            </button>
            <button type="button" className="danger" onClick={() => run(remove)}>
              Delete for good
            </button>
          </div>
        </Modal>
      )}
    </div>
  );
}
