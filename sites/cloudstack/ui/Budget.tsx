import { type ReactNode, useState } from 'react';
import { api, messageOf } from '../../kit/ui/api.ts';
import type { Screen, State } from '../model.ts';
import { DataTable } from './DataTable.tsx';

export function Budget({ billing: initial, spending, forecastUsd }: Extract<Screen, { name: 'budget' }>): ReactNode {
  const [billing, setBilling] = useState(initial);
  const [message, setMessage] = useState('');
  const save = async (edit: Partial<State['billing']>): Promise<void> => {
    try {
      setBilling(await api('PATCH', 'billing', edit));
      setMessage('Saved.');
    } catch (error) {
      setMessage(messageOf(error));
    }
  };
  return (
    <>
      <h1>Budget</h1>
      <div className="split">
        <form className="panel fields" action={(form) => save({ monthlyLimitUsd: Number(form.get('limit')) })}>
          <label>
            Warn me when a month passes (USD){' '}
            <input name="limit" type="number" defaultValue={billing.monthlyLimitUsd} />
          </label>
          <button type="submit" className="primary">
            Save limit
          </button>
          {billing.shieldTrial && (
            <p>
              Nimbrel Shield is on trial, then $299 a month.{' '}
              <button type="button" className="link" onClick={() => save({ shieldTrial: false })}>
                Cancel trial
              </button>
            </p>
          )}
          {forecastUsd > billing.monthlyLimitUsd && (
            <p className="problem">This month’s forecast is above your limit.</p>
          )}
          <p role="status">{message}</p>
        </form>
        <DataTable table={spending} />
      </div>
    </>
  );
}
