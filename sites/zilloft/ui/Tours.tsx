import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { api } from '../../kit/ui/api.ts';
import { Refusal } from '../../kit/ui/Form.tsx';
import { useSubmission } from '../../kit/ui/forms.ts';
import { useNotice, useResource } from '../../kit/ui/hooks.ts';
import { useTitle } from '../../kit/ui/routing.tsx';
import { setup } from '../../kit/ui/setup.ts';
import type { TourSlot } from '../model.ts';
import type { TourView } from '../views.ts';
import { Dialog } from './Dialog.tsx';
import { photo, when } from './format.ts';
import { SlotPicker } from './SlotPicker.tsx';

const isUpcoming = (tour: TourView): boolean => !tour.isCancelled && tour.day >= setup.today;

export function Tours(): ReactNode {
  const { data: tours, error, reload } = useResource<TourView[]>('tours');
  const [changing, setChanging] = useState<TourView>();
  const [cancelling, setCancelling] = useState<TourView>();
  const [notice, setNotice] = useNotice();
  useTitle('My tours | Hearthmap');
  const close = (): void => {
    setChanging(undefined);
    setCancelling(undefined);
  };
  const finish = (message: string): void => {
    close();
    setNotice(message);
    reload();
  };

  return (
    <main className="page narrow stack">
      <h1>My tours</h1>
      <Refusal error={error} />
      {tours?.some(isUpcoming) === false && <p className="empty">You have no upcoming tours.</p>}
      {tours?.filter(isUpcoming).map((tour) => (
        <TourRow key={tour.id} tour={tour}>
          <button type="button" onClick={() => setChanging(tour)}>
            Change
          </button>
          <button type="button" onClick={() => setCancelling(tour)}>
            Cancel
          </button>
        </TourRow>
      ))}
      <h2>Past and cancelled</h2>
      {tours
        ?.filter((tour) => !isUpcoming(tour))
        .map((tour) => (
          <TourRow key={tour.id} tour={tour}>
            <span className="muted">{tour.isCancelled ? 'Cancelled' : 'Completed'}</span>
          </TourRow>
        ))}
      {changing && <ChangeTour tour={changing} onClose={close} onDone={finish} />}
      {cancelling && <CancelTour tour={cancelling} onClose={close} onDone={finish} />}
      {notice && (
        <p role="status" className="toast">
          {notice}
        </p>
      )}
    </main>
  );
}

function TourRow({ tour, children }: { tour: TourView; children: ReactNode }): ReactNode {
  return (
    <article className="panel entry">
      <img src={photo(tour.homeId)} alt="" />
      <div>
        <Link href={`/homes/${tour.homeId}`}>{tour.address}</Link>
        <p>
          <b>{when(tour)}</b>
        </p>
        <p className="muted">
          {tour.kind} with {tour.agentName} · Confirmation {tour.code}
        </p>
        <p className="muted">
          {tour.name} · {tour.phone}
        </p>
        {tour.note && <p className="prose">{tour.note}</p>}
      </div>
      <div className="row">{children}</div>
    </article>
  );
}

interface Props {
  tour: TourView;
  onClose(): void;
  onDone(message: string): void;
}

function ChangeTour({ tour, onClose, onDone }: Props): ReactNode {
  const [slot, setSlot] = useState<TourSlot>({ day: tour.day, time: tour.time, kind: tour.kind });
  const { run, error, isBusy } = useSubmission();
  const save = (): void =>
    run(() => api('PATCH', `tours/${tour.id}`, slot).then(() => onDone(`Your tour is now on ${when(slot)}.`)));
  return (
    <Dialog title="Change your tour" subtitle={tour.address} onClose={onClose}>
      <div className="stack">
        <SlotPicker homeId={tour.homeId} slot={slot} onChange={setSlot} />
        <Refusal error={error} />
        <button type="button" className="primary" disabled={isBusy} onClick={save}>
          Save changes
        </button>
      </div>
    </Dialog>
  );
}

function CancelTour({ tour, onClose, onDone }: Props): ReactNode {
  const { run, error, isBusy } = useSubmission();
  const cancel = (): void =>
    run(() => api('POST', `tours/${tour.id}/cancel`, {}).then(() => onDone('Your tour is cancelled.')));
  return (
    <Dialog title="Cancel this tour?" subtitle={`${tour.address}, ${when(tour)}`} onClose={onClose}>
      <Refusal error={error} />
      <div className="row even">
        <button type="button" onClick={onClose}>
          Keep tour
        </button>
        <button type="button" className="primary" disabled={isBusy} onClick={cancel}>
          Cancel tour
        </button>
      </div>
    </Dialog>
  );
}
