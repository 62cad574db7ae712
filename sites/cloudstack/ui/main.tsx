import type { ReactNode } from 'react';
import { mount } from '../../kit/ui/mount.tsx';
import { pageData } from '../../kit/ui/setup.ts';
import type { ConsoleView } from '../model.ts';
import { Budget } from './Budget.tsx';
import { Dashboard, Products } from './Dashboard.tsx';
import { DatabaseAutonomy } from './DatabaseAutonomy.tsx';
import { DataTable } from './DataTable.tsx';
import { Header } from './Header.tsx';
import { Instances } from './Instances.tsx';
import { Popups } from './Popups.tsx';
import { Sheet } from './Sheet.tsx';
import { Sidebar } from './Sidebar.tsx';

function contentOf({ screen, path }: ConsoleView): ReactNode {
  switch (screen.name) {
    case 'console':
      return <Dashboard {...screen} />;
    case 'ecs':
      return <Instances />;
    case 'sheet':
      return <Sheet name={path} />;
    case 'products':
      return <Products />;
    case 'das':
      return <DatabaseAutonomy {...screen} />;
    case 'budget':
      return <Budget {...screen} />;
    case 'table':
      return (
        <>
          <h1>{screen.table.title}</h1>
          <DataTable table={screen.table} />
        </>
      );
  }
}

const view = pageData<ConsoleView>();

mount(
  <>
    <Header user={view.user} notifications={view.notifications} />
    <Sidebar current={view.path} />
    <main>{contentOf(view)}</main>
    <Popups schedule={view.popups} />
  </>,
);
