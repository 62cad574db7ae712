import { Bookmark, ChevronDown, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { api } from '../../kit/ui/api.ts';
import { useDismiss } from '../../kit/ui/hooks.ts';
import { useNotify, useSend } from '../../kit/ui/notices.ts';
import type { SavedScreen } from '../model.ts';
import { FormDialog } from './FormDialog.tsx';
import type { ChangeScreen } from './use-screen.ts';

export function SavedScreens({ initial, onLoad }: { initial: SavedScreen[]; onLoad: ChangeScreen }): ReactNode {
  const [send, notify] = [useSend(), useNotify()];
  const [screens, setScreens] = useState(initial);
  const [name, setName] = useState('');
  const [open, setOpen] = useState<'menu' | 'dialog'>();
  const close = (): void => setOpen(undefined);
  const replaces = screens.some((screen) => screen.name === name.trim());

  const load = ({ name, filters, view, sort, descending }: SavedScreen): void => {
    onLoad({ filters, view, sort, descending });
    setName(name);
    close();
  };
  const remove = async ({ id }: SavedScreen): Promise<void> =>
    setScreens((await send<SavedScreen[]>('DELETE', `saved-screens/${id}`)) ?? screens);
  const save = async (fields: object): Promise<void> => {
    setScreens(await api<SavedScreen[]>('POST', 'saved-screens', fields));
    notify(`Saved “${name.trim()}” to My screens`);
  };

  return (
    <>
      <div className="anchor">
        <button type="button" className="button" onClick={() => setOpen(open ? undefined : 'menu')}>
          My screens <ChevronDown size={14} />
        </button>
        {open === 'menu' && <Menu screens={screens} onLoad={load} onRemove={remove} onDismiss={close} />}
      </div>
      <button type="button" className="button" onClick={() => setOpen('dialog')}>
        <Bookmark size={14} /> Save screen
      </button>
      {open === 'dialog' && (
        <FormDialog title="Save this screen" action={replaces ? 'Replace' : 'Save'} onSubmit={save} onClose={close}>
          <label>
            Name
            <input
              name="name"
              autoFocus
              autoComplete="off"
              value={name}
              onChange={({ target }) => setName(target.value)}
            />
          </label>
          <p className="muted">
            {replaces
              ? 'This replaces your screen of the same name.'
              : 'The filters, view and sort order are all kept.'}
          </p>
        </FormDialog>
      )}
    </>
  );
}

interface MenuProps {
  screens: SavedScreen[];
  onLoad(screen: SavedScreen): void;
  onRemove(screen: SavedScreen): void;
  onDismiss(): void;
}

function Menu({ screens, onLoad, onRemove, onDismiss }: MenuProps): ReactNode {
  return (
    <div ref={useDismiss<HTMLDivElement>(onDismiss)} className="popover">
      {screens.map((screen) => (
        <div key={screen.id} className="saved-screen">
          <button type="button" className="grow" onClick={() => onLoad(screen)}>
            {screen.name}
          </button>
          <button type="button" className="icon" title="Delete screen" onClick={() => onRemove(screen)}>
            <Trash2 size={14} />
          </button>
        </div>
      ))}
      {screens.length === 0 && <p className="empty">You have no saved screens.</p>}
    </div>
  );
}
