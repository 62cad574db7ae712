import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { addDays } from '../../kit/common/dates.ts';
import { api } from '../../kit/ui/api.ts';
import { Form, Refusal } from '../../kit/ui/Form.tsx';
import { useSubmission } from '../../kit/ui/forms.ts';
import { setup } from '../../kit/ui/setup.ts';
import type { TourSlot } from '../model.ts';
import type { HomeView, TourView } from '../views.ts';
import { Dialog } from './Dialog.tsx';
import { user, when } from './format.ts';
import { SlotPicker } from './SlotPicker.tsx';

export function RequestTour({ home, onClose }: { home: HomeView; onClose(): void }): ReactNode {
  const [slot, setSlot] = useState<TourSlot>({ day: addDays(setup.today, 1), time: '', kind: 'In person' });
  const [tour, setTour] = useState<TourView>();
  const { run, error, isBusy } = useSubmission();
  const submit = (form: FormData): void => {
    const request = { ...Object.fromEntries(form), ...slot, homeId: home.id };
    run(() => api<TourView>('POST', 'tours', request).then(setTour));
  };

  return (
    <Dialog title={tour ? 'Your tour is confirmed' : 'Request a tour'} subtitle={home.address} onClose={onClose}>
      {tour ? (
        <div className="stack">
          <p className="notice">
            Confirmation number <strong>{tour.code}</strong>
          </p>
          <p>
            {when(tour)} · {tour.kind}, with {tour.agentName}. We have emailed you the details.
          </p>
          <Link href="/tours">See all my tours</Link>
        </div>
      ) : (
        <Form className="stack" noValidate onSubmit={submit}>
          <SlotPicker homeId={home.id} slot={slot} onChange={setSlot} />
          <div className="row">
            <label className="field">
              Name
              <input name="name" defaultValue={user.name} />
            </label>
            <label className="field">
              Email
              <input name="email" type="email" defaultValue={user.email} />
            </label>
            <label className="field">
              Phone
              <input name="phone" type="tel" />
            </label>
          </div>
          <label className="field">
            Note for the agent (optional)
            <textarea name="note" rows={2} />
          </label>
          <Refusal error={error} />
          <button type="submit" className="primary" disabled={isBusy}>
            Send tour request
          </button>
        </Form>
      )}
    </Dialog>
  );
}
