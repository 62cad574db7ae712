import type { ReactNode } from 'react';
import { useSearchParams } from 'wouter';
import { formatDay, formatTime } from '../../kit/common/dates.ts';
import { Form, Refusal } from '../../kit/ui/Form.tsx';
import { useSubmission } from '../../kit/ui/forms.ts';
import { Modal } from '../../kit/ui/Modal.tsx';
import type { Slot, Trip } from '../model.ts';

export const PROFILE_NAMES = { personal: 'Personal', business: 'Business' } as const;
export const PROFILES = ['personal', 'business'] as const;

const STATUS_NAMES: Record<Trip['status'], string> = {
  reserved: 'Reserved',
  requested: 'Driver on the way',
  completed: 'Completed',
  cancelled: 'Cancelled',
  'no-show': 'Missed pickup',
};

export function cardName({ brand, last4 }: { brand: string; last4: string }): string {
  return `${brand} •••• ${last4}`;
}

export function formatSlot({ day, time }: Slot): string {
  return `${formatDay(day, { weekday: 'short', month: 'short', day: 'numeric', year: 'numeric' })} · ${formatTime(time)}`;
}

/** The address's query, and a way to change part of it. An empty value drops its parameter. */
export function useQuery(): [URLSearchParams, (changes: Record<string, string>, replace?: boolean) => void] {
  const [params, setParams] = useSearchParams();
  const change = (changes: Record<string, string>, replace = false): void => {
    const entries = Object.entries({ ...Object.fromEntries(params), ...changes });
    setParams(new URLSearchParams(entries.filter(([, value]) => value)), { replace });
  };
  return [params, change];
}

export function Status({ status }: Pick<Trip, 'status'>): ReactNode {
  return <span className={`badge ${status}`}>{STATUS_NAMES[status]}</span>;
}

interface FormDialogProps {
  title: string;
  action: string;
  dismissal?: string;
  /** The dialog closes when this resolves, and shows its refusal otherwise. */
  onSubmit(): Promise<unknown>;
  onClose(): void;
  children: ReactNode;
}

export function FormDialog({ title, action, dismissal, onSubmit, onClose, children }: FormDialogProps): ReactNode {
  const { error, isBusy, run } = useSubmission();
  return (
    <Modal label={title} className="dialog" onClose={onClose}>
      <Form className="stack" noValidate onSubmit={() => run(() => onSubmit().then(onClose))}>
        <h2>{title}</h2>
        {children}
        <Refusal error={error} />
        <div className="row">
          <button type="button" onClick={onClose}>
            {dismissal ?? 'Close'}
          </button>
          <button type="submit" className="primary" disabled={isBusy}>
            {action}
          </button>
        </div>
      </Form>
    </Modal>
  );
}
