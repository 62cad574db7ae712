import type { ReactNode } from 'react';
import { api } from '../../kit/ui/api.ts';
import { Refusal } from '../../kit/ui/Form.tsx';
import { useSubmission } from '../../kit/ui/forms.ts';
import { useNotice, useResource } from '../../kit/ui/hooks.ts';
import { useTitle } from '../../kit/ui/routing.tsx';
import type { SavedPlaces, ShortcutName } from '../model.ts';
import { CityMap } from './CityMap.tsx';
import { PlaceField, SHORTCUT_NAMES } from './PlaceField.tsx';

export function SavedPlacesPage(): ReactNode {
  useTitle('Saved places | Kerbly');
  const saved = useResource<SavedPlaces>('saved-places');
  const [notice, notify] = useNotice();
  const { error, run } = useSubmission();
  const save = (shortcut: ShortcutName, placeId: string) =>
    run(async () => {
      saved.set(await api<SavedPlaces>('PUT', 'saved-places', { shortcut, placeId }));
      notify(`${SHORTCUT_NAMES[shortcut]} is saved.`);
    });

  return (
    <main className="stage">
      <CityMap pickup={saved.data?.home} destination={saved.data?.work} />
      <section className="panel">
        <div className="journey">
          <h1>Saved places</h1>
          <p className="muted">These come first when you book. To change one, search for its new address.</p>
          {(['home', 'work'] as const).map((shortcut) => (
            <div key={shortcut} className="field">
              {SHORTCUT_NAMES[shortcut]}
              <PlaceField
                label={SHORTCUT_NAMES[shortcut]}
                placeholder="Search for a place"
                place={saved.data?.[shortcut]}
                onChoose={({ id }) => save(shortcut, id)}
              />
            </div>
          ))}
          <Refusal error={saved.error ?? error} />
          {notice && <p role="status">{notice}</p>}
        </div>
      </section>
    </main>
  );
}
