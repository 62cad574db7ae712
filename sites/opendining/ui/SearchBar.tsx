import { type ReactNode, useState } from 'react';
import { Form } from '../../kit/ui/Form.tsx';
import type { Sitting } from '../model.ts';
import { DayPicker, PartyPicker, TimePicker } from './pickers.tsx';

type Wish = Sitting & { q: string };

export function SearchBar({ initial, onSearch }: { initial: Wish; onSearch(wish: Wish): void }): ReactNode {
  const [wish, setWish] = useState(initial);
  return (
    <Form className="search-bar" role="search" onSubmit={() => onSearch(wish)}>
      <DayPicker value={wish.day} onChange={(day) => setWish({ ...wish, day })} />
      <TimePicker value={wish.time} onChange={(time) => setWish({ ...wish, time })} />
      <PartyPicker value={wish.party} onChange={(party) => setWish({ ...wish, party })} />
      <input
        placeholder="Restaurant, cuisine or neighborhood"
        value={wish.q}
        onChange={({ target }) => setWish({ ...wish, q: target.value })}
      />
      <button type="submit" className="primary">
        Find a table
      </button>
    </Form>
  );
}
