import { Ellipsis } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { IconButton } from './parts.tsx';

/** Punctuation after an address belongs to the sentence. */
const PIECES = /(https?:\/\/[^\s<>"]*[^\s<>".,;:!?)’”'])|[\s\S]+?(?=https?:\/\/|$)/g;

export function Prose({ text }: { text: string }): ReactNode {
  return (
    <div className="prose">
      {[...text.matchAll(PIECES)].map(({ 0: piece, 1: address, index }) =>
        address ? (
          <a key={index} href={reachable(address)} target="_blank" rel="noopener noreferrer">
            {address}
          </a>
        ) : (
          piece
        ),
      )}
    </div>
  );
}

export function Quoted({ text }: { text: string }): ReactNode {
  const [isShown, setIsShown] = useState(false);
  if (!text) return null;
  return (
    <div className="quoted">
      <IconButton
        icon={Ellipsis}
        label={isShown ? 'Hide quoted text' : 'Show quoted text'}
        onClick={() => setIsShown(!isShown)}
      />
      {isShown && <Prose text={text} />}
    </div>
  );
}

/** A browser that reaches the sites at a real port, and not through the proxy, finds them all at that port. */
function reachable(address: string): string {
  return location.port ? address.replace(/^http:\/\/[\w-]+\.localhost(?=\/)/, location.origin) : address;
}
