import { Bird, CreditCard, FileText, LayoutDashboard, Package, Repeat, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import { shell } from './parts.tsx';

const SECTIONS = [
  { name: 'Overview', path: '', Icon: LayoutDashboard },
  { name: 'Payments', path: 'payments', Icon: CreditCard },
  { name: 'Invoices', path: 'invoices', Icon: FileText },
  { name: 'Customers', path: 'customers', Icon: Users },
  { name: 'Products', path: 'products', Icon: Package },
  { name: 'Subscriptions', path: 'subscriptions', Icon: Repeat },
];

export function Rail(): ReactNode {
  const [location] = useLocation();
  return (
    <aside className="rail">
      <Link href="/" className="brand">
        <Bird /> Ledgerlark
      </Link>
      <nav>
        {SECTIONS.map(({ name, path, Icon }) => (
          <Link key={name} href={`/${path}`} aria-current={location.split('/')[1] === path}>
            <Icon /> {name}
          </Link>
        ))}
      </nav>
      <footer>
        <b>{shell.userName}</b>
        <small>Shiftmallow Software</small>
      </footer>
    </aside>
  );
}
