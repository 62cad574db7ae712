import type { ReactNode } from 'react';
import { Link } from 'wouter';

export function Missing({ message }: { message: string }): ReactNode {
  return (
    <main className="page empty">
      <h1>{message}</h1>
      <Link href="/">Start a new search</Link>
    </main>
  );
}
