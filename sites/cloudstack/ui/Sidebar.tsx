import {
  Activity,
  Archive,
  Bot,
  Camera,
  Database,
  Globe,
  History,
  LayoutDashboard,
  type LucideIcon,
  Network,
  Receipt,
  Server,
  Shield,
  Split,
  Wallet,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { track } from '../../kit/ui/track.ts';
import { SERVICES, type Service } from './catalogue.ts';

export const ICONS: Record<Service, LucideIcon> = {
  ecs: Server,
  rds: Database,
  das: Bot,
  oss: Archive,
  vpc: Network,
  slb: Split,
  cms: Activity,
  budget: Wallet,
  snapshots: Camera,
  firewall: Shield,
  dns: Globe,
  invoices: Receipt,
  activity: History,
};

export function Sidebar({ current }: { current: string }): ReactNode {
  const item = (service: string, serviceName: string, Icon: LucideIcon): ReactNode => (
    <a
      key={service}
      href={`${service}.html`}
      className={service === current ? 'current' : undefined}
      onClick={() => track('sidebar_service_click', { service, serviceName })}
    >
      <Icon size={16} /> {serviceName}
    </a>
  );
  return (
    <nav aria-label="Services">
      {item('console', 'Overview', LayoutDashboard)}
      {(Object.keys(SERVICES) as Service[]).map((service) => item(service, SERVICES[service].name, ICONS[service]))}
    </nav>
  );
}
