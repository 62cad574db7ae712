import { Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useSend } from '../../kit/ui/notices.ts';
import type { AlertRow } from '../model.ts';
import { TickerLink } from './links.tsx';
import { NewAlertButton } from './NewAlertButton.tsx';

export function AlertsPage({ initial }: { initial: AlertRow[] }): ReactNode {
  const send = useSend();
  const [alerts, setAlerts] = useState(initial);
  const remove = async (id: string): Promise<void> =>
    setAlerts((await send<AlertRow[]>('DELETE', `alerts/${id}`)) ?? alerts);
  return (
    <>
      <div className="page-head">
        <h1>Price alerts</h1>
        <p className="muted grow">We email you once, when a stock crosses your price.</p>
        <NewAlertButton onCreated={(alert) => setAlerts([...alerts, alert])} />
      </div>
      <div className="panel roomy">
        <table>
          <thead>
            <tr>
              <th>Ticker</th>
              <th>Company</th>
              <th>Condition</th>
              <th className="number">Alert price</th>
              <th className="number">Last price</th>
              <th className="narrow" />
            </tr>
          </thead>
          <tbody>
            {alerts.map(({ id, ticker, company, direction, price, last }) => (
              <tr key={id}>
                <td>
                  <TickerLink ticker={ticker} />
                </td>
                <td>{company}</td>
                <td>{direction === 'above' ? 'Rises above' : 'Falls below'}</td>
                <td className="number">{price.toFixed(2)}</td>
                <td className="number">{last.toFixed(2)}</td>
                <td className="narrow">
                  <button type="button" className="icon" title="Delete alert" onClick={() => remove(id)}>
                    <Trash2 size={14} />
                  </button>
                </td>
              </tr>
            ))}
          </tbody>
        </table>
        {alerts.length === 0 && <p className="empty">You have no price alerts.</p>}
      </div>
    </>
  );
}
