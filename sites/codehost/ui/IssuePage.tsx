import { Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useLocation } from 'wouter';
import { formatDay } from '../../kit/common/dates.ts';
import { api } from '../../kit/ui/api.ts';
import { classes } from '../../kit/ui/classes.ts';
import { Refusal } from '../../kit/ui/Form.tsx';
import { useSubmission } from '../../kit/ui/forms.ts';
import { useResource } from '../../kit/ui/hooks.ts';
import { Modal } from '../../kit/ui/Modal.tsx';
import type { Comment, Issue, RepoView, Thread } from '../model.ts';
import { Editor } from './Editor.tsx';
import { IssueForm } from './IssueForm.tsx';
import { Markdown } from './Markdown.tsx';
import { Avatar, Missing, StateIcon, shell } from './parts.tsx';
import { Triage } from './Triage.tsx';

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
  const [mode, setMode] = useState<'edit' | 'delete'>();
  const [reply, setReply] = useState({ key: 0, body: '' });
  const { run, error, isBusy } = useSubmission();
  if (!thread.data) return thread.error && <Missing message={thread.error} />;

  const { issue, comments } = thread.data;
  const isMine = issue.author === shell.me;
  const hasReply = reply.body.trim() !== '';
  const edit = (change: Partial<Issue>): Promise<void> =>
    api('PATCH', `issues/${issue.id}`, change).then(thread.reload);
  const comment = async (): Promise<void> => {
    await api('POST', `issues/${issue.id}/comments`, { body: reply.body });
    setReply({ key: reply.key + 1, body: '' });
    thread.reload();
  };
  const toggle = async (): Promise<void> => {
    if (hasReply) await comment();
    await edit({ isOpen: !issue.isOpen });
    onChanged();
  };
  const remove = async (): Promise<void> => {
    await api('DELETE', `issues/${issue.id}`);
    onChanged();
    navigate(`/${repo.id}/issues`);
  };

  return (
    <div className="split">
      <div className="stack">
        <div className="row">
          <h2 className="issue-title grow">
            {issue.title} <small>#{issue.number}</small>
          </h2>
          {isMine && (
            <button type="button" onClick={() => setMode('edit')}>
              Edit
            </button>
          )}
          <span className={classes('state', issue.isOpen && 'open')}>
            <StateIcon isOpen={issue.isOpen} /> {issue.isOpen ? 'Open' : 'Closed'}
          </span>
        </div>
        {mode === 'edit' ? (
          <IssueForm
            initial={issue}
            action="Save"
            onCancel={() => setMode(undefined)}
            onSubmit={(wording) => edit(wording).then(() => setMode(undefined))}
          />
        ) : (
          <Post repo={repo} post={issue} verb="opened this" />
        )}
        {comments.map((post) => (
          <Post key={post.id} repo={repo} post={post} verb="commented">
            {post.author === shell.me && (
              <button
                type="button"
                title="Delete comment"
                onClick={() => run(() => api('DELETE', `comments/${post.id}`).then(thread.reload))}
              >
                <Trash2 />
              </button>
            )}
          </Post>
        ))}
        <Editor
          key={reply.key}
          label="Add a comment"
          placeholder="Add a comment"
          value={reply.body}
          onChange={(body) => setReply({ ...reply, body })}
        />
        <Refusal error={error} />
        <div className="row end">
          <button type="button" disabled={isBusy} onClick={() => run(toggle)}>
            {issue.isOpen ? 'Close' : 'Reopen'} {hasReply ? 'with comment' : 'issue'}
          </button>
          <button type="button" className="primary" disabled={isBusy} onClick={() => run(comment)}>
            Comment
          </button>
        </div>
      </div>
      <aside>
        <Triage repo={repo} value={issue} onChange={(change) => run(() => edit(change))} />
        {isMine && (
          <button type="button" className="danger" onClick={() => setMode('delete')}>
            <Trash2 /> Delete issue
          </button>
        )}
      </aside>
      {mode === 'delete' && (
        <Modal label="Delete this issue?" className="dialog" onClose={() => setMode(undefined)}>
          <h2>Delete this issue?</h2>
          <p>Its comments go with it. This cannot be undone.</p>
          <Refusal error={error} />
          <div className="row end">
            <button type="button" onClick={() => setMode(undefined)}>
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

interface PostProps {
  repo: RepoView;
  post: Pick<Comment, 'author' | 'day' | 'body'>;
  verb: string;
  children?: ReactNode;
}

function Post({ repo, post, verb, children }: PostProps): ReactNode {
  return (
    <article className="box">
      <header>
        <Avatar handle={post.author} />
        <b>{post.author}</b>
        <small className="grow">
          {verb} on {formatDay(post.day)}
        </small>
        {repo.maintainers.includes(post.author) && <span className="count">Maintainer</span>}
        {children}
      </header>
      <Markdown text={post.body || '_No description._'} />
    </article>
  );
}
