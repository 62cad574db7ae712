import { type FormEvent, type ReactNode, useState } from 'react';
import { formatDay } from '../../kit/common/dates.ts';
import { formatCents } from '../../kit/common/money.ts';
import { api } from '../../kit/ui/api.ts';
import { Refusal } from '../../kit/ui/Form.tsx';
import { useSubmission } from '../../kit/ui/forms.ts';
import { useNotice, useResource } from '../../kit/ui/hooks.ts';
import { useTitle } from '../../kit/ui/routing.tsx';
import type { Card } from '../model.ts';
import type { WalletView } from '../views.ts';
import { CardDialog } from './CardDialog.tsx';
import { fieldsOf } from './forms.ts';
import { Pending, validity } from './parts.tsx';

export function Wallet(): ReactNode {
  const { data, error, reload } = useResource<WalletView>('wallet');
  const [isAdding, setAdding] = useState(false);
  const change = useSubmission();
  useTitle('Your wallet | Parcelwood');
  if (!data) return <Pending error={error} />;
  const makeDefault = ({ id }: Card): void => change.run(() => api('POST', `cards/${id}/default`, {}).then(reload));
  const remove = ({ id, label }: Card): void => {
    if (confirm(`Remove ${label}?`)) change.run(() => api('DELETE', `cards/${id}`).then(reload));
  };

  return (
    <div className="narrow">
      <div className="row spread">
        <h1>Your wallet</h1>
        <button type="button" className="primary" onClick={() => setAdding(true)}>
          Add a card
        </button>
      </div>
      <Refusal error={change.error} />
      {data.cards.map((card) => (
        <article key={card.id} className="panel row spread">
          <div>
            <h2>
              {card.label} {card.id === data.defaultId && <span className="verified">Default</span>}
            </h2>
            <p className="muted">{validity(card)}</p>
          </div>
          <div className="row">
            {card.id !== data.defaultId && (
              <button type="button" onClick={() => makeDefault(card)}>
                Set as default
              </button>
            )}
            <button type="button" onClick={() => remove(card)}>
              Remove
            </button>
          </div>
        </article>
      ))}
      <GiftBalance wallet={data} onRedeemed={reload} />
      {isAdding && <CardDialog onSaved={reload} onClose={() => setAdding(false)} />}
    </div>
  );
}

function GiftBalance({ wallet, onRedeemed }: { wallet: WalletView; onRedeemed(): void }): ReactNode {
  const { run, error, isBusy } = useSubmission();
  const [notice, notify] = useNotice();
  const redeem = (event: FormEvent<HTMLFormElement>): void => {
    const fields = fieldsOf(event);
    run(async () => {
      const { cents } = await api<{ cents: number }>('POST', 'gift-cards', fields);
      notify(`${formatCents(cents)} was added to your balance.`);
      onRedeemed();
    });
  };
  return (
    <section className="panel stack">
      <h2>
        Gift card balance <b className="price">{formatCents(wallet.balanceCents)}</b>
      </h2>
      <form key={wallet.balanceCents} className="row" onSubmit={redeem}>
        <input name="code" size={24} placeholder="Gift card code" autoComplete="off" />
        <button type="submit" className="dark" disabled={isBusy}>
          Redeem
        </button>
      </form>
      <Refusal error={error} />
      {notice && !error && (
        <p role="status" className="good">
          {notice}
        </p>
      )}
      <table className="ledger">
        <tbody>
          {wallet.entries.map(({ day, text, cents }) => (
            <tr key={text}>
              <td>{formatDay(day)}</td>
              <td>{text}</td>
              <td>{formatCents(cents)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
