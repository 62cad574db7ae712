import { PDFiumLibrary } from '@hyzyla/pdfium';
import { type FileContent, PICTURE_PIXELS } from './content.ts';

export async function pdfContent(bytes: Buffer): Promise<FileContent> {
  // An instance for each reading: its memory goes with it, and so does whatever a broken file did to it.
  const pdf = await (await PDFiumLibrary.init()).loadDocument(bytes);
  pdf.initializeFormFields();
  return {
    pageCount: pdf.getPageCount(),
    textOf: (page) =>
      pdf
        .getPage(page - 1)
        .getText()
        .replace(/\r\n?/g, '\n')
        .trim(),
    holdsPicture: (page) => [...pdf.getPage(page - 1).objects()].some(({ type }) => /image|form/.test(type)),
    async pictureOf(number) {
      const page = pdf.getPage(number - 1);
      const { originalWidth, originalHeight } = page.getOriginalSize();
      const scale = PICTURE_PIXELS / Math.max(originalWidth, originalHeight);
      const { data, width, height } = await page.render({ scale, render: 'bitmap', renderFormFields: true });
      const { default: sharp } = await import('sharp');
      return sharp(data, { raw: { width, height, channels: 4 } })
        .jpeg()
        .toBuffer();
    },
  };
}
