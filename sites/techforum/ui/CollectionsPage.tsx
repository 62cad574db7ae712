import { Trash2, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { api } from '../../kit/ui/api.ts';
import { useSend } from '../../kit/ui/notices.ts';
import type { CollectionView, ContentOf } from '../view-types.ts';
import { Dialog, PageHeading, QuestionLink } from './parts.tsx';
import { counted } from './site.ts';

export function CollectionsPage({ collections: initial }: ContentOf<'collections'>): ReactNode {
  const send = useSend();
  const [collections, setCollections] = useState(initial);
  const [doomed, setDoomed] = useState<CollectionView>();

  const change = async (...request: Parameters<typeof api>): Promise<void> => {
    setCollections((await send<CollectionView[]>(...request)) ?? collections);
    setDoomed(undefined);
  };
  const takeOut = async ({ id, posts }: CollectionView, answerId: string): Promise<void> => {
    if (!(await send('PUT', `collections/${id}/answers/${answerId}`, { on: false }))) return;
    const kept = posts.filter((post) => post.id !== answerId);
    setCollections(collections.map((other) => (other.id === id ? { ...other, posts: kept } : other)));
  };

  return (
    <>
      <PageHeading title="Collections" summary="Choose Collect under any answer to save it, or to start a new one." />
      {collections.map((collection) => {
        const { id, name, isPrivate, posts } = collection;
        return (
          <section key={id} className="card" aria-label={name}>
            <div className="toolbar collection">
              <h2>{name}</h2>
              <small>
                {isPrivate ? 'Private' : 'Public'} · {counted(posts.length, 'answer')}
              </small>
              <button type="button" onClick={() => change('PUT', `collections/${id}/private`, { on: !isPrivate })}>
                Make {isPrivate ? 'public' : 'private'}
              </button>
              <button type="button" aria-label="Delete collection" onClick={() => setDoomed(collection)}>
                <Trash2 size={16} />
              </button>
            </div>
            {posts.map((post) => (
              <div key={post.id} className="row">
                <div>
                  <QuestionLink id={post.questionId} title={post.title} />
                  <small>
                    Answer by {post.author.name} · {counted(post.upvotes, 'upvote')}
                  </small>
                </div>
                <button type="button" aria-label="Remove" onClick={() => takeOut(collection, post.id)}>
                  <X size={16} />
                </button>
              </div>
            ))}
          </section>
        );
      })}
      {doomed && (
        <Dialog title="Delete this collection?" onClose={() => setDoomed(undefined)}>
          <div className="fields">
            <p>“{doomed.name}” will be gone for good. The answers in it stay on the site.</p>
            <button type="button" className="primary" onClick={() => change('DELETE', `collections/${doomed.id}`)}>
              Delete
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}
