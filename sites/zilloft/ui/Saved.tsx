import type { ReactNode } from 'react';
import { Refusal } from '../../kit/ui/Form.tsx';
import { useResource } from '../../kit/ui/hooks.ts';
import { useTitle } from '../../kit/ui/routing.tsx';
import type { Card } from '../views.ts';
import { CardGrid } from './HomeCard.tsx';

export function Saved(): ReactNode {
  const { data, error, reload } = useResource<Card[]>('saved');
  useTitle('Saved homes | Hearthmap');
  return (
    <main className="page stack">
      <h1>Saved homes</h1>
      <Refusal error={error} />
      {data?.length === 0 && <p className="empty">Press the heart on a home to keep it here.</p>}
      {data && <CardGrid homes={data} onSaved={reload} />}
    </main>
  );
}
