import { BellPlus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { api } from '../../kit/ui/api.ts';
import { useNotify } from '../../kit/ui/notices.ts';
import type { AlertRow } from '../model.ts';
import { FormDialog } from './FormDialog.tsx';

interface Props {
  ticker?: string;
  disabled?: boolean;
  onCreated?(alert: AlertRow): void;
}

export function NewAlertButton({ ticker, disabled, onCreated }: Props): ReactNode {
  const notify = useNotify();
  const [isOpen, setOpen] = useState(false);
  const create = async (fields: object): Promise<void> => {
    const alert = await api<AlertRow>('POST', 'alerts', fields);
    const isPast = alert.direction === 'above' ? alert.last > alert.price : alert.last < alert.price;
    const warning = isPast ? `. At $${alert.last.toFixed(2)}, it is ${alert.direction} that already.` : '';
    notify(`Alert set: ${alert.ticker} ${alert.direction} $${alert.price.toFixed(2)}${warning}`);
    onCreated?.(alert);
  };
  return (
    <>
      <button type="button" className="button primary" disabled={disabled} onClick={() => setOpen(true)}>
        <BellPlus size={14} /> New alert
      </button>
      {isOpen && (
        <FormDialog title="New price alert" action="Create alert" onSubmit={create} onClose={() => setOpen(false)}>
          <label>
            Ticker
            <input name="ticker" autoComplete="off" defaultValue={ticker} />
          </label>
          <label>
            Condition
            <select name="direction">
              <option value="above">Rises above</option>
              <option value="below">Falls below</option>
            </select>
          </label>
          <label>
            Price in dollars
            <input name="price" inputMode="decimal" autoComplete="off" placeholder="0.00" />
          </label>
        </FormDialog>
      )}
    </>
  );
}
