import { PageSizes, PDFDocument, StandardFonts } from 'pdf-lib';
import type { Section } from './described.ts';
import { wrapped } from './wrapped.ts';

const [LEFT, WIDTH, TOP, BOTTOM] = [64, 484, 720, 72];

/** On US Letter, in Western letters alone. */
export async function pdfOf(title: string, sections: readonly Section[]): Promise<Uint8Array> {
  const pdf = await PDFDocument.create({ updateMetadata: false });
  pdf.setTitle(title);
  const plain = pdf.embedStandardFont(StandardFonts.Helvetica);
  const bold = pdf.embedStandardFont(StandardFonts.HelveticaBold);
  let page = pdf.addPage(PageSizes.Letter);
  let y = TOP;

  const write = (text: string, font = plain, size = 11): void => {
    for (const line of wrapped(text, (part) => font.widthOfTextAtSize(part, size) <= WIDTH)) {
      if (y < BOTTOM) [page, y] = [pdf.addPage(PageSizes.Letter), TOP];
      page.drawText(line, { x: LEFT, y, font, size });
      y -= size + 5;
    }
    y -= 8;
  };

  write(title, bold, 20);
  for (const { heading, paragraphs } of sections) {
    if (heading) write(heading, bold, 13);
    for (const paragraph of paragraphs) write(paragraph);
  }
  return pdf.save();
}
