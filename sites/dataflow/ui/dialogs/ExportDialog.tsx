import { type ReactNode, useState } from 'react';
import type { CsvFile } from '../../model.ts';
import { download } from '../download.ts';
import { useShell } from '../shell.ts';
import { Dialog, Options } from './Dialog.tsx';

export function ExportDialog(): ReactNode {
  const { view, change } = useShell();
  const [subject, setSubject] = useState('quarters');
  const run = async (): Promise<unknown> => {
    const file = await change<CsvFile>('Your export is ready.', 'POST', 'exports', { subject, year: view.year });
    if (file) download(file);
    return file;
  };
  return (
    <Dialog title="Export data" note="As a CSV file" submit={{ text: 'Download', run }}>
      <Options
        legend="What to export"
        options={[
          ['quarters', `Totals by quarter, ${view.year}`],
          ['regions', `Totals by region, ${view.year}`],
          ['customers', 'Key accounts'],
        ]}
        value={subject}
        onChange={setSubject}
      />
      <small>
        A single quarter’s report is exported from that report. The file of key accounts has them all, whatever the
        filters.
      </small>
    </Dialog>
  );
}
