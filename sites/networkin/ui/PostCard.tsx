import { HeartHandshake, Lightbulb, MessageCircle, PartyPopper, ThumbsUp, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { counted } from '../../kit/common/words.ts';
import type { PostView, Reaction } from '../model.ts';
import { Byline } from './members.tsx';
import { PostDialog } from './PostDialog.tsx';
import { ago, ChangeForm, FormDialog, Menu } from './parts.tsx';
import { Picture } from './pictures.tsx';
import { useShell } from './shell.ts';

const ICONS: Record<Reaction, ReactNode> = {
  Like: <ThumbsUp />,
  Celebrate: <PartyPopper />,
  Support: <HeartHandshake />,
  Insightful: <Lightbulb />,
};

export function PostCard({ post }: { post: PostView }): ReactNode {
  const { me, act, change } = useShell();
  const [showsComments, setShowsComments] = useState(false);
  const [dialog, setDialog] = useState<'edit' | 'delete'>();
  const close = (): void => setDialog(undefined);
  const react = (reaction: string | null): void => act('PUT', `posts/${post.id}/reaction`, { reaction });

  return (
    <article className="card post">
      <header>
        <Byline member={post.author}>
          <p className="muted">
            Posted {ago(post.day)} · {post.audience === 'anyone' ? 'Public' : 'Connections only'}
          </p>
        </Byline>
        {post.author.id === me.id && (
          <Menu
            label="Manage"
            items={[
              ['Edit post', () => setDialog('edit')],
              ['Delete post', () => setDialog('delete')],
            ]}
          />
        )}
      </header>
      <p className="prose">{post.text}</p>
      {post.scene && <Picture scene={post.scene} />}
      <p className="muted">
        {counted(post.othersReacting + (post.reaction ? 1 : 0), 'reaction')} ·{' '}
        {counted(post.comments.length, 'comment')}
      </p>
      <footer>
        <div className="anchor reactions">
          <button
            type="button"
            aria-pressed={post.reaction !== null}
            onClick={() => react(post.reaction ? null : 'Like')}
          >
            {ICONS[post.reaction ?? 'Like']}
            {post.reaction ?? 'Like'}
          </button>
          <div className="palette">
            {Object.entries(ICONS).map(([name, icon]) => (
              <button key={name} type="button" title={name} aria-label={`React: ${name}`} onClick={() => react(name)}>
                {icon}
              </button>
            ))}
          </div>
        </div>
        <button type="button" aria-expanded={showsComments} onClick={() => setShowsComments(!showsComments)}>
          <MessageCircle />
          Comment
        </button>
      </footer>
      {showsComments && <Comments post={post} />}
      {dialog === 'edit' && <PostDialog post={post} onClose={close} />}
      {dialog === 'delete' && (
        <FormDialog
          title="Delete post"
          verb="Delete"
          onSubmit={() => change('DELETE', `posts/${post.id}`)}
          onClose={close}
        >
          <p>The post and its comments will be gone for good.</p>
        </FormDialog>
      )}
    </article>
  );
}

function Comments({ post }: { post: PostView }): ReactNode {
  const { me, act, change } = useShell();
  const [text, setText] = useState('');
  return (
    <>
      <ChangeForm
        className="inline"
        onSubmit={() => change('POST', `posts/${post.id}/comments`, { text }).then(() => setText(''))}
      >
        <input placeholder="Add a comment" value={text} onChange={({ target }) => setText(target.value)} />
        <button type="submit" className="button primary">
          Post
        </button>
      </ChangeForm>
      {post.comments.map((comment) => (
        <div key={comment.id} className="comment">
          <Byline member={comment.author} size={34}>
            <p className="prose">{comment.text}</p>
          </Byline>
          {comment.author.id === me.id && (
            <button
              type="button"
              className="icon"
              aria-label="Delete comment"
              onClick={() => act('DELETE', `comments/${comment.id}`)}
            >
              <Trash2 />
            </button>
          )}
        </div>
      ))}
    </>
  );
}
