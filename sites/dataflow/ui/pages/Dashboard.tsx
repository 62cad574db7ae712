import { Download, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatDay } from '../../../kit/common/dates.ts';
import { capitalized } from '../../../kit/common/words.ts';
import { setup } from '../../../kit/ui/setup.ts';
import { track } from '../../../kit/ui/track.ts';
import { TABS } from '../constants.ts';
import { PageHeading } from '../parts.tsx';
import { useShell } from '../shell.ts';
import { Customers } from './Customers.tsx';
import { Overview } from './Overview.tsx';
import { Reports } from './Reports.tsx';
import { Revenue } from './Revenue.tsx';
import { WorkspaceSettings } from './WorkspaceSettings.tsx';

const TAB_CONTENT = {
  overview: <Overview />,
  revenue: <Revenue />,
  customers: <Customers />,
  reports: <Reports />,
  settings: <WorkspaceSettings />,
};

export function Dashboard(): ReactNode {
  const { view, go, open } = useShell();
  const showExport = (): void => {
    track('export_click', { location: 'dashboard' });
    open({ kind: 'export' }, 'Export');
  };
  const showAddWidget = (): void => {
    track('add_widget_click', { location: 'dashboard' });
    open({ kind: 'add-widget' }, 'Add widget');
  };
  return (
    <>
      <PageHeading title="Company performance" note={formatDay(setup.today, { dateStyle: 'full' })}>
        <button type="button" onClick={showExport}>
          <Download size={15} /> Export
        </button>
        <button type="button" className="primary" onClick={showAddWidget}>
          <Plus size={15} /> Add widget
        </button>
      </PageHeading>
      <div role="tablist">
        {TABS.map((tab) => (
          <button
            key={tab}
            type="button"
            role="tab"
            aria-selected={tab === view.tab}
            onClick={() => {
              track('tab_click', { tab });
              go({ tab });
            }}
          >
            {capitalized(tab)}
          </button>
        ))}
      </div>
      <div role="tabpanel">{TAB_CONTENT[view.tab]}</div>
    </>
  );
}
