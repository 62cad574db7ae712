import { Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { api } from '../../kit/ui/api.ts';
import { useResource } from '../../kit/ui/hooks.ts';
import { useSend } from '../../kit/ui/notices.ts';
import { SendForm } from '../../kit/ui/SendForm.tsx';
import type { CollectionChoice } from '../view-types.ts';
import { Dialog } from './parts.tsx';
import { counted } from './site.ts';

interface Props {
  answerId: string;
  onChange(collected: boolean): void;
  onClose(): void;
}

export function CollectDialog({ answerId, onChange, onClose }: Props): ReactNode {
  const send = useSend();
  const choices = useResource<CollectionChoice[]>(`answers/${answerId}/collections`);
  const [isCreating, setCreating] = useState(false);

  const change = async (...request: Parameters<typeof api>): Promise<boolean> => {
    const next = await send<CollectionChoice[]>(...request);
    if (!next) return false;
    choices.set(next);
    onChange(next.some(({ holdsAnswer }) => holdsAnswer));
    return true;
  };
  const create = async (form: FormData): Promise<void> => {
    const collection = { name: form.get('name'), isPrivate: form.has('private'), answerId };
    if (await change('POST', 'collections', collection)) setCreating(false);
  };

  return (
    <Dialog title="Save to a collection" onClose={onClose}>
      <div className="fields">
        <div>
          {choices.data?.map(({ id, name, isPrivate, size, holdsAnswer }) => (
            <label key={id} className="choice">
              <input
                type="checkbox"
                checked={holdsAnswer}
                onChange={() => change('PUT', `collections/${id}/answers/${answerId}`, { on: !holdsAnswer })}
              />
              <strong>{name}</strong>{' '}
              <small>
                {isPrivate ? 'Private' : 'Public'} · {counted(size, 'answer')}
              </small>
            </label>
          ))}
        </div>
        {isCreating ? (
          <SendForm className="composer" onSubmit={create}>
            <input name="name" autoFocus autoComplete="off" placeholder="Collection name" />
            <label className="choice">
              <input type="checkbox" name="private" /> Keep private
            </label>
            <button type="submit" className="primary">
              Create and save
            </button>
          </SendForm>
        ) : (
          <button type="button" className="outline" onClick={() => setCreating(true)}>
            <Plus size={16} /> New collection
          </button>
        )}
      </div>
    </Dialog>
  );
}
