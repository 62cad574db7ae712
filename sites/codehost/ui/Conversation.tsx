import { Pencil, Trash2 } from 'lucide-react';
import { Fragment, type ReactNode, useState } from 'react';
import { formatDay } from '../../kit/common/dates.ts';
import { api } from '../../kit/ui/api.ts';
import { classes } from '../../kit/ui/classes.ts';
import { Refusal } from '../../kit/ui/Form.tsx';
import { useSubmission } from '../../kit/ui/forms.ts';
import type { Comment, Deed, Issue, RepoView, Review } from '../model.ts';
import { Editor } from './Editor.tsx';
import { IssueForm } from './IssueForm.tsx';
import { Markdown } from './Markdown.tsx';
import { Avatar, type Standing, StateIcon, shell, stateName } from './parts.tsx';

const VERBS = { comment: 'commented', approve: 'approved this', 'request changes': 'requested changes' };

interface Props {
  repo: RepoView;
  issue: Issue & Standing;
  posts: (Comment | Review)[];
  timeline: Deed[];
  onReword(wording: Pick<Issue, 'title' | 'body'>): Promise<unknown>;
  onChanged(): void;
  /** Goes under the title. */
  children?: ReactNode;
  isFolded?: boolean;
}

/** The title of an issue or a pull request, and all that was said and done there, in order. */
export function Conversation({
  repo,
  issue,
  posts,
  timeline,
  onReword,
  onChanged,
  children,
  isFolded,
}: Props): ReactNode {
  const [isEditing, setEditing] = useState(false);
  const deedsAt = (place: number): ReactNode =>
    [...timeline.entries()]
      .filter(([, deed]) => Math.min(deed.place, posts.length) === place)
      .map(([key, { actor, text, day }]) => (
        <div key={key} className="row deed">
          <Avatar handle={actor} /> <Markdown repoId={repo.id} text={`${actor} ${text} on ${formatDay(day)}`} />
        </div>
      ));
  return (
    <>
      <div className="row">
        <h2 className="issue-title grow">
          {issue.title} <small>#{issue.number}</small>
        </h2>
        {issue.author === shell.me && (
          <button type="button" onClick={() => setEditing(true)}>
            Edit
          </button>
        )}
        <span className={classes('state', issue.isOpen && !issue.isDraft && 'open')}>
          <StateIcon of={issue} /> {stateName(issue)}
        </span>
      </div>
      {children}
      {isEditing && (
        <IssueForm
          repoId={repo.id}
          initial={issue}
          action="Save"
          onCancel={() => setEditing(false)}
          onSubmit={(wording) => onReword(wording).then(() => setEditing(false))}
        />
      )}
      {!isFolded && (
        <>
          {!isEditing && (
            <article className="box">
              <Byline repo={repo} post={issue} verb="opened this" />
              <Markdown repoId={repo.id} text={issue.body || '_No description._'} />
            </article>
          )}
          {deedsAt(0)}
          {posts.map((post, at) => (
            <Fragment key={post.id}>
              <Post repo={repo} post={post} onChanged={onChanged} />
              {deedsAt(at + 1)}
            </Fragment>
          ))}
        </>
      )}
    </>
  );
}

interface BylineProps {
  repo: RepoView;
  post: Pick<Comment, 'author' | 'day' | 'isEdited'>;
  verb: string;
  children?: ReactNode;
}

function Byline({ repo, post, verb, children }: BylineProps): ReactNode {
  return (
    <header>
      <Avatar handle={post.author} />
      <b>{post.author}</b>
      <small className="grow">
        {verb} on {formatDay(post.day)}
        {post.isEdited && ' · edited'}
      </small>
      {repo.maintainers.includes(post.author) && <span className="count">Maintainer</span>}
      {children}
    </header>
  );
}

function Post({ repo, post, onChanged }: { repo: RepoView; post: Comment | Review; onChanged(): void }): ReactNode {
  const [draft, setDraft] = useState<string>();
  const { run, error } = useSubmission();
  const [path, verdict] =
    'pullId' in post ? [`reviews/${post.id}`, post.verdict] : [`comments/${post.id}`, 'comment' as const];
  const isMine = post.author === shell.me;
  const save = async (): Promise<void> => {
    await api('PATCH', path, { body: draft });
    setDraft(undefined);
    onChanged();
  };
  return (
    <article className="box">
      <Byline repo={repo} post={post} verb={VERBS[verdict]}>
        {isMine && (
          <button type="button" title="Reword" onClick={() => setDraft(draft ?? post.body)}>
            <Pencil />
          </button>
        )}
        {isMine && verdict === 'comment' && (
          <button type="button" title="Delete comment" onClick={() => run(() => api('DELETE', path).then(onChanged))}>
            <Trash2 />
          </button>
        )}
      </Byline>
      {draft === undefined ? (
        post.body && <Markdown repoId={repo.id} text={post.body} />
      ) : (
        <div className="stack merging">
          <Editor repoId={repo.id} label="Your comment" placeholder="" value={draft} onChange={setDraft} />
          <div className="row end">
            <button type="button" onClick={() => setDraft(undefined)}>
              Cancel
            </button>
            <button type="button" className="primary" onClick={() => run(save)}>
              Update comment
            </button>
          </div>
        </div>
      )}
      <Refusal error={error} />
    </article>
  );
}

export interface Reply {
  editor: ReactNode;
  hasText: boolean;
  /** Posts the text with these fields, and empties the editor. */
  send(path: string, fields?: object): Promise<void>;
}

export function useReply(repoId: string, onSent: () => void): Reply {
  const [{ key, body }, setReply] = useState({ key: 0, body: '' });
  return {
    editor: (
      <Editor
        key={key}
        repoId={repoId}
        label="Add a comment"
        placeholder="Add a comment"
        value={body}
        onChange={(text) => setReply({ key, body: text })}
      />
    ),
    hasText: body.trim() !== '',
    async send(path, fields) {
      await api('POST', path, { body, ...fields });
      setReply({ key: key + 1, body: '' });
      onSent();
    },
  };
}
