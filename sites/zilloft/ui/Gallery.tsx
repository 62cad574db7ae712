import { type ReactNode, useState } from 'react';
import type { HomeView } from '../views.ts';
import { Dialog } from './Dialog.tsx';
import { photo } from './format.ts';

export function Gallery({ home: { id, rooms } }: { home: HomeView }): ReactNode {
  const [shown, setShown] = useState<number>();
  return (
    <div className="gallery">
      {rooms.map((room, index) => (
        <button key={room} type="button" onClick={() => setShown(index)}>
          <img src={photo(id, index)} alt={room} />
        </button>
      ))}
      {shown !== undefined && (
        <Dialog
          title={rooms[shown] ?? 'Photos'}
          subtitle={`Photo ${shown + 1} of ${rooms.length}`}
          onClose={() => setShown(undefined)}
        >
          <img className="enlarged" src={photo(id, shown)} alt={rooms[shown]} />
          <div className="spread">
            <button type="button" onClick={() => setShown((shown + rooms.length - 1) % rooms.length)}>
              Previous photo
            </button>
            <button type="button" onClick={() => setShown((shown + 1) % rooms.length)}>
              Next photo
            </button>
          </div>
        </Dialog>
      )}
    </div>
  );
}
