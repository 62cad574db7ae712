import { strToU8, zipSync } from 'fflate';
import { PDFDocument } from 'pdf-lib';
import sharp from 'sharp';

export const redPicture = (width = 40, height = 20) =>
  sharp({ create: { width, height, channels: 3, background: 'red' } });

/** A page for each text; null makes one that is only a red picture, as a scanner would. */
export async function pdfOf(...texts) {
  const pdf = await PDFDocument.create({ updateMetadata: false });
  for (const text of texts) {
    const page = pdf.addPage([400, 200]);
    if (text !== null) page.drawText(text, { x: 20, y: 160, size: 14 });
    else page.drawImage(await pdf.embedPng(await redPicture().png().toBuffer()), { width: 400, height: 200 });
  }
  return Buffer.from(await pdf.save());
}

/** Each sheet is given as the XML of its rows. Style 1 is a date. */
export function xlsxOf(sheets) {
  const names = Object.keys(sheets);
  const each = (write) => names.map(write).join('');
  const relation = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const parts = {
    'xl/workbook.xml': `<workbook xmlns:r="${relation}"><sheets>${each((name, at) => `<sheet name="${name}" sheetId="${at + 1}" r:id="s${at}"/>`)}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships><Relationship Id="y" Type="${relation}/styles" Target="styles.xml"/>${each((_, at) => `<Relationship Id="s${at}" Type="${relation}/worksheet" Target="worksheets/sheet${at}.xml"/>`)}</Relationships>`,
    'xl/styles.xml': '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></styleSheet>',
    ...Object.fromEntries(
      names.map((name, at) => [
        `xl/worksheets/sheet${at}.xml`,
        `<worksheet><sheetData>${sheets[name]}</sheetData></worksheet>`,
      ]),
    ),
  };
  return Buffer.from(zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)]))));
}
