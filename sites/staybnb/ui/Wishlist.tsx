import type { ReactNode } from 'react';
import { useResource } from '../../kit/ui/hooks.ts';
import type { StayFace } from '../model.ts';
import { ListLinks } from './Lists.tsx';
import { StayCard } from './StayCard.tsx';

export function Wishlist(): ReactNode {
  const { data } = useResource<StayFace[]>('wishlist');
  return (
    <main className="page">
      <h1>Your wishlist</h1>
      <p className="soft">Press the heart on any stay to keep it here.</p>
      <ListLinks />
      <div className="cards">
        {data?.map((stay) => (
          <StayCard key={stay.id} stay={stay} />
        ))}
      </div>
    </main>
  );
}
