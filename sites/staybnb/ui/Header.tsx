import { Bird, Heart, Luggage, MessageCircle } from 'lucide-react';
import type { ReactNode } from 'react';
import { pageData } from '../../kit/ui/setup.ts';
import type { Address } from './address.ts';
import { SearchPill } from './SearchPill.tsx';

export function Header({ address: { view, search } }: { address: Address }): ReactNode {
  return (
    <header className="top">
      <a className="logo" href="#home">
        <Bird size={28} /> Lodgelark
      </a>
      {view !== 'stay' && view !== 'checkout' && <SearchPill search={search} />}
      <nav>
        <a href="#wishlist">
          <Heart size={16} /> Wishlist
        </a>
        <a href="#trips">
          <Luggage size={16} /> Trips
        </a>
        <a href="#inbox">
          <MessageCircle size={16} /> Inbox
        </a>
        <a href="#account" className="avatar" aria-label="Account" title={`Signed in as ${pageData<string>()}`}>
          {pageData<string>().charAt(0)}
        </a>
      </nav>
    </header>
  );
}
