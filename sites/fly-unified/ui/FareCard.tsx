import type { ReactNode } from 'react';
import { counted } from '../../kit/common/words.ts';
import type { FareTerms } from '../model.ts';
import { dollars } from './shell.ts';

export function FareCard({ terms, children }: { terms: FareTerms; children?: ReactNode }): ReactNode {
  const { name, bags, changeCents, cancelCents } = terms;
  const change = changeCents ? `Change for ${dollars(changeCents)}` : 'No change fee';
  const cancel = cancelCents ? `Refund, less ${dollars(cancelCents)}` : 'Full refund';
  return (
    <div className="fare">
      <h3>{name}</h3>
      <ul>
        <li>One carry-on bag</li>
        <li className={bags ? undefined : 'no'}>{bags ? counted(bags, 'checked bag') : 'No checked bag'}</li>
        {changeCents === null ? <li className="no">No changes</li> : <li>{change}</li>}
        {cancelCents === null ? <li className="no">No refund</li> : <li>{cancel}</li>}
      </ul>
      {children}
    </div>
  );
}
