import { stringify } from 'csv-stringify/sync';
import { remembered } from '../common/remembered.ts';
import type { DescribedFile } from './described.ts';

const made = remembered(async (json: string): Promise<Uint8Array> => {
  const file: DescribedFile = JSON.parse(json);
  // Each maker loads when it is first needed, as that takes longer than starting a trial.
  switch (file.kind) {
    case 'csv':
      return Buffer.from(stringify([...file.rows], { escape_formulas: true, record_delimiter: 'windows' }));
    case 'xlsx':
      return (await import('./xlsx.ts')).xlsxOf(file.sheets);
    case 'pdf':
      return (await import('./pdf.ts')).pdfOf(file.title, file.sections);
    case 'photo':
      return (await import('./photo.ts')).photoOf(file.lines, file.wide);
  }
});

/** The bytes of a real CSV, spreadsheet, PDF or JPEG. */
export async function makeFile(file: DescribedFile): Promise<Buffer<ArrayBuffer>> {
  return Buffer.from(await made(JSON.stringify(file)));
}

/** For a response. The route ends at once, and a replay, which reads no response, makes no file. */
export function streamFile(file: DescribedFile): ReadableStream<Uint8Array> {
  return new ReadableStream(
    {
      async pull(controller) {
        controller.enqueue(await makeFile(file));
        controller.close();
      },
    },
    { highWaterMark: 0 },
  );
}
