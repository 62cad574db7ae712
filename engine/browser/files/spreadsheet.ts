import { stringify } from 'csv-stringify/sync';
import { strFromU8, unzipSync, zipSync } from 'fflate';
import readXlsx from 'read-excel-file/node';
import { sum } from '../../../sites/kit/common/numbers.ts';
import { type FileContent, pagesOf, textContent } from './content.ts';

const MAX_UNPACKED_MB = 20;
const MAX_MILLION_CELLS = 10;

/** Each sheet as CSV under its name, with the values that were saved for its formulas. Undefined for any other archive. */
export async function spreadsheetContent(bytes: Buffer): Promise<FileContent | undefined> {
  let room = MAX_UNPACKED_MB * 2 ** 20;
  const parts = unzipSync(bytes, {
    filter({ name, originalSize }) {
      if (!/\.(xml|rels)$/.test(name)) return false;
      room -= originalSize;
      if (room < 0) throw new Error(`it unpacks to more than the limit of ${MAX_UNPACKED_MB} MB`);
      return true;
    },
  });
  if (!parts['xl/workbook.xml']) return undefined;
  if (sum(Object.values(parts).map(cellsSpanned)) > MAX_MILLION_CELLS * 1e6)
    throw new Error(`its sheets span more than the limit of ${MAX_MILLION_CELLS} million cells`);
  // The reader trusts an archive, so it gets one made of parts whose size is known.
  const sheets = await readXlsx(Buffer.from(zipSync(parts, { level: 0 })));
  const cast = {
    boolean: (value: boolean) => String(value).toUpperCase(),
    date: (value: Date) => value.toISOString().replace(/T00:00:00\.000Z|\.000Z|Z/, ''),
    // A spreadsheet shows 15 digits, and so never 0.30000000000000004.
    number: (value: number) => String(Number(value.toPrecision(15))),
  };
  return textContent(
    sheets.flatMap(({ sheet, data }) =>
      pagesOf(stringify(data, { cast }) || '\n').map(
        (page, index) => `Sheet ${JSON.stringify(sheet)}${index > 0 ? ', continued' : ''}:\n${page}`,
      ),
    ),
  );
}

/** The reader fills in every cell up to the last row and column with a value, so one stray value could use up all memory. */
function cellsSpanned(xml: Uint8Array): number {
  let [rows, columns] = [0, 0];
  for (const [tag] of strFromU8(xml).matchAll(/<(?:\w+:)?c\s[^<>]*[^<>/]>/g)) {
    const [, letters = '', row = 0] = /\sr=["']([A-Z]+)(\d+)/.exec(tag) ?? [];
    const column = [...letters].reduce((number, letter) => number * 26 + letter.charCodeAt(0) - 64, 0);
    [rows, columns] = [Math.max(rows, Number(row)), Math.max(columns, column)];
  }
  return rows * columns;
}
