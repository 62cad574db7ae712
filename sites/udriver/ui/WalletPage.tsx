import { Plus, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { api } from '../../kit/ui/api.ts';
import { Refusal } from '../../kit/ui/Form.tsx';
import { useSubmission } from '../../kit/ui/forms.ts';
import { useResource } from '../../kit/ui/hooks.ts';
import { useTitle } from '../../kit/ui/routing.tsx';
import type { Profile, WalletEntry } from '../model.ts';
import { cardName, FormDialog, PROFILE_NAMES, PROFILES } from './parts.tsx';

export function WalletPage(): ReactNode {
  useTitle('Wallet | Kerbly');
  const wallet = useResource<WalletEntry[]>('cards');
  const [addingTo, setAddingTo] = useState<Profile>();
  const [removing, setRemoving] = useState<WalletEntry>();
  const { error, run } = useSubmission();
  const makeDefault = (id: string) => run(() => api<WalletEntry[]>('POST', `cards/${id}/default`, {}).then(wallet.set));

  return (
    <main className="page">
      <h1>Wallet</h1>
      <Refusal error={wallet.error ?? error} />
      {PROFILES.map((profile) => (
        <section key={profile} className="cards" aria-label={PROFILE_NAMES[profile]}>
          <div className="spread">
            <h2>{PROFILE_NAMES[profile]}</h2>
            <button type="button" onClick={() => setAddingTo(profile)}>
              <Plus size={15} /> Add card
            </button>
          </div>
          <ul>
            {wallet.data
              ?.filter((card) => card.profile === profile)
              .map((card) => (
                <li key={card.id} className="tile">
                  <span className={`plastic ${card.brand.toLowerCase()}`} />
                  <span className="grow">
                    <strong>{cardName(card)}</strong>
                    <small>
                      {card.nickname && `${card.nickname} · `}Expires {card.expiry.slice(5)}/{card.expiry.slice(2, 4)}
                    </small>
                  </span>
                  {card.isDefault ? (
                    <span className="badge reserved">Default</span>
                  ) : (
                    <button type="button" onClick={() => makeDefault(card.id)}>
                      Make default
                    </button>
                  )}
                  <button type="button" className="icon" aria-label="Remove" onClick={() => setRemoving(card)}>
                    <Trash2 size={16} />
                  </button>
                </li>
              ))}
          </ul>
        </section>
      ))}
      {addingTo && <AddCardDialog profile={addingTo} onAdded={wallet.set} onClose={() => setAddingTo(undefined)} />}
      {removing && (
        <FormDialog
          title="Remove this card?"
          action="Remove card"
          dismissal="Keep card"
          onSubmit={() => api<WalletEntry[]>('DELETE', `cards/${removing.id}`).then(wallet.set)}
          onClose={() => setRemoving(undefined)}
        >
          <p className="muted">
            {cardName(removing)} will leave your {removing.profile} profile. Past receipts will not change.
          </p>
        </FormDialog>
      )}
    </main>
  );
}

interface AddCardProps {
  profile: Profile;
  onAdded(wallet: WalletEntry[]): void;
  onClose(): void;
}

function AddCardDialog({ profile, onAdded, onClose }: AddCardProps): ReactNode {
  const [card, setCard] = useState({ number: '', expiry: '', securityCode: '', zip: '', nickname: '' });
  const field = (name: keyof typeof card, label: string, placeholder = ''): ReactNode => (
    <label className="field">
      {label}
      <input
        placeholder={placeholder}
        value={card[name]}
        onChange={(event) => setCard({ ...card, [name]: event.target.value })}
      />
    </label>
  );
  const save = () => api<WalletEntry[]>('POST', 'cards', { ...card, profile }).then(onAdded);
  return (
    <FormDialog title={`Add a ${profile} card`} action="Save card" onSubmit={save} onClose={onClose}>
      {field('number', 'Card number', '0000 0000 0000 0000')}
      <div className="row">
        {field('expiry', 'Expiry', 'MM/YY')}
        {field('securityCode', 'Security code')}
        {field('zip', 'Billing ZIP')}
      </div>
      {field('nickname', 'Nickname (optional)')}
    </FormDialog>
  );
}
