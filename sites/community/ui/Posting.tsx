import { type ReactNode, useState } from 'react';
import { Link, useLocation } from 'wouter';
import { api } from '../../kit/ui/api.ts';
import { Form } from '../../kit/ui/Form.tsx';
import { useSubmission } from '../../kit/ui/forms.ts';
import { useResource } from '../../kit/ui/hooks.ts';
import type { Community, Post, PostView } from '../model.ts';
import { PostCard } from './Feed.tsx';
import { Actions, byline, Refusal } from './parts.tsx';

export function Composer({ community: { id, flairs, closed, joined } }: { community: Community }): ReactNode {
  const [, navigate] = useLocation();
  const { error, isBusy, run } = useSubmission();
  const publish = async (fields: FormData): Promise<void> => {
    const post = await api<Post>('POST', `communities/${id}/posts`, Object.fromEntries(fields));
    navigate(`/h/${id}/posts/${post.id}`);
  };
  return (
    <Form className="card writing" onSubmit={(fields) => run(() => publish(fields))}>
      <h2>New post in h/{id}</h2>
      {closed && !joined && <p className="closed">You are not a member, so this community will not take your post.</p>}
      <input name="title" aria-label="Title" placeholder="Title" autoComplete="off" />
      <textarea name="text" aria-label="Text" placeholder="Text (optional)" rows={5} />
      <select name="flair" aria-label="Flair">
        <option value="">Choose a flair</option>
        {flairs.map((flair) => (
          <option key={flair}>{flair}</option>
        ))}
      </select>
      <Refusal error={error} />
      <div className="buttons">
        <Link href={`/h/${id}`} className="pill">
          Cancel
        </Link>
        <button type="submit" className="pill solid" disabled={isBusy}>
          Post
        </button>
      </div>
    </Form>
  );
}

export function PostPage({ id }: { id: string }): ReactNode {
  const [, navigate] = useLocation();
  const { data, error, reload } = useResource<PostView>(`posts/${encodeURIComponent(id)}`);
  const [text, setText] = useState('');
  const sending = useSubmission();
  if (!data)
    return (
      <div>
        <Refusal error={error} />
      </div>
    );
  const send = async (): Promise<void> => {
    await api('POST', `posts/${id}/comments`, { text });
    setText('');
    reload();
  };
  return (
    <div>
      <PostCard post={data.post} onChange={reload} onDeleted={() => navigate(`/h/${data.post.communityId}`)} />
      <div className="card writing">
        <textarea
          aria-label="Your comment"
          placeholder="Add a comment"
          rows={2}
          value={text}
          onChange={(event) => setText(event.target.value)}
        />
        <Refusal error={sending.error} />
        <div className="buttons">
          <button type="button" className="pill solid" disabled={sending.isBusy} onClick={() => sending.run(send)}>
            Comment
          </button>
        </div>
      </div>
      {data.comments.map((comment) => (
        <article key={comment.id} className="comment">
          <div className="byline">{byline(comment)}</div>
          <p className="text">{comment.text}</p>
          <Actions writing={comment} onChange={reload} />
        </article>
      ))}
    </div>
  );
}
