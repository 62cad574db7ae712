import { Check, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { api } from '../../kit/ui/api.ts';
import { Form, Refusal } from '../../kit/ui/Form.tsx';
import { useSubmission } from '../../kit/ui/forms.ts';
import { useResource } from '../../kit/ui/hooks.ts';
import { Modal } from '../../kit/ui/Modal.tsx';
import type { FileChange, PullEdit, PullThread, RepoView, Review } from '../model.ts';
import { Conversation, useReply } from './Conversation.tsx';
import { Diff } from './Diff.tsx';
import { Missing, shell } from './parts.tsx';
import { Picker, person, Triage } from './Triage.tsx';

const METHODS = {
  'merge commit': 'Create a merge commit',
  squash: 'Squash into one commit',
  rebase: 'Rebase onto main',
};

export function PullPage({
  repo,
  number,
  onChanged,
}: {
  repo: RepoView;
  number: string;
  onChanged(): void;
}): ReactNode {
  const thread = useResource<PullThread>(`repos/${repo.id}/pulls/${number}`);
  const [showsFiles, setShowsFiles] = useState(false);
  const { data: changes } = useResource<FileChange[]>(showsFiles ? `pulls/${thread.data?.pull.id}/changes` : undefined);
  const reply = useReply(repo.id, thread.reload);
  const { run, error, isBusy } = useSubmission();
  if (!thread.data) return thread.error && <Missing message={thread.error} />;

  const { pull, branch, reviews, timeline } = thread.data;
  const isMine = pull.author === shell.me;
  const refresh = (): void => {
    thread.reload();
    onChanged();
  };
  const edit = (change: PullEdit): Promise<void> => api('PATCH', `pulls/${pull.id}`, change).then(refresh);
  const review = (verdict: Review['verdict']) => () => reply.send(`pulls/${pull.id}/reviews`, { verdict });
  const toggle = async (): Promise<void> => {
    if (reply.hasText) await review('comment')();
    await edit({ isOpen: !pull.isOpen });
  };
  const action = (name: string, work: () => Promise<unknown>, className?: string): ReactNode => (
    <button type="button" className={className} disabled={isBusy} onClick={() => run(work)}>
      {name}
    </button>
  );

  return (
    <div className="split">
      <div className="stack">
        <Conversation
          repo={repo}
          issue={pull}
          posts={reviews}
          timeline={timeline}
          isFolded={showsFiles}
          onReword={edit}
          onChanged={thread.reload}
        >
          <div className="row">
            {['Conversation', 'Files changed'].map((name, at) => (
              <button
                key={name}
                type="button"
                role="tab"
                aria-selected={showsFiles === (at === 1)}
                onClick={() => setShowsFiles(at === 1)}
              >
                {name}
              </button>
            ))}
            <span className="grow" />
            <small>
              Into <code>main</code> from <code>{branch.name}</code>
            </small>
          </div>
        </Conversation>
        {showsFiles ? (
          <Diff changes={changes ?? []} />
        ) : (
          pull.isOpen && <MergeBox thread={thread.data} onMerged={refresh} />
        )}
        {reply.editor}
        <Refusal error={error} />
        <div className="row end">
          {!pull.mergedBy &&
            action(`${pull.isOpen ? 'Close' : 'Reopen'} ${reply.hasText ? 'with comment' : 'pull request'}`, toggle)}
          {pull.isOpen &&
            isMine &&
            action(pull.isDraft ? 'Ready for review' : 'Convert to draft', () => edit({ isDraft: !pull.isDraft }))}
          {pull.isOpen && !isMine && action('Request changes', review('request changes'))}
          {pull.isOpen && !isMine && action('Approve', review('approve'))}
          {action('Comment', review('comment'), 'primary')}
        </div>
      </div>
      <aside>
        <Picker
          name="Reviewers"
          all={repo.maintainers.filter((handle) => handle !== pull.author)}
          chosen={pull.reviewers}
          show={person}
          onChange={(reviewers) => run(() => edit({ reviewers }))}
        />
        <Triage repo={repo} value={pull} onChange={(change) => run(() => edit(change))} />
      </aside>
    </div>
  );
}

function MergeBox({
  thread: { pull, branch, obstacles },
  onMerged,
}: {
  thread: PullThread;
  onMerged(): void;
}): ReactNode {
  const [isMerging, setMerging] = useState(false);
  const { run, error, isBusy } = useSubmission();
  return (
    <div className="box stack tight merging">
      <div className="row">
        {branch.checks.map(({ name, hasPassed }) => (
          <span key={name} className="row grow">
            {hasPassed ? <Check /> : <X className="danger" />} {name} <small>{hasPassed ? 'passed' : 'failed'}</small>
          </span>
        ))}
      </div>
      <div className="row">
        <b className="grow">
          {obstacles.length > 0 ? `Merging is blocked. ${obstacles.join(' ')}` : 'This is ready to merge.'}
        </b>
        <button type="button" className="primary" disabled={obstacles.length > 0} onClick={() => setMerging(true)}>
          Merge
        </button>
      </div>
      {isMerging && (
        <Modal label="Merge into main?" className="dialog" onClose={() => setMerging(false)}>
          <Form
            className="stack"
            onSubmit={(fields) =>
              run(() => api('POST', `pulls/${pull.id}/merge`, Object.fromEntries(fields)).then(onMerged))
            }
          >
            <h2>Merge into main?</h2>
            {Object.entries(METHODS).map(([method, name], at) => (
              <label key={method} className="row">
                <input type="radio" name="method" value={method} defaultChecked={at === 0} /> {name}
              </label>
            ))}
            <Refusal error={error} />
            <div className="row end">
              <button type="button" onClick={() => setMerging(false)}>
                Cancel
              </button>
              <button type="submit" className="primary" disabled={isBusy}>
                Confirm merge
              </button>
            </div>
          </Form>
        </Modal>
      )}
    </div>
  );
}
