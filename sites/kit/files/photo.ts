import { crc32 } from 'node:zlib';
import { PDFiumLibrary } from '@hyzyla/pdfium';
import { degrees, PDFDocument, rgb, StandardFonts } from 'pdf-lib';
import sharp from 'sharp';
import type { PaperLine } from './described.ts';

const [MARGIN, LEADING, SCALE] = [16, 17, 1.6];
const TABLE = '#6b5541';
const [PAPER, PRINT, INK] = [rgb(0.97, 0.96, 0.92), rgb(0.16, 0.16, 0.18), rgb(0.1, 0.18, 0.58)];

/** From 0 to 1, and the same for the same content. */
const chanceOf = (content: unknown): number => crc32(JSON.stringify(content)) / 2 ** 32;

/** A JPEG of a paper that lies askew on a table. It is drawn through a PDF, whose fonts every machine has. */
export async function photoOf(lines: readonly PaperLine[], wide = false): Promise<Uint8Array> {
  const chance = chanceOf(lines);
  const drawn = await (await PDFiumLibrary.init()).loadDocument(await paperOf(lines, wide ? 400 : 270));
  const { data, width, height } = await drawn.getPage(0).render({ scale: SCALE, render: 'bitmap' });
  // The light falls off towards one side.
  const light = Buffer.from(
    `<svg width="${width}" height="${height}"><linearGradient id="g" x2="1" y2="${chance}"><stop stop-opacity="0"/><stop offset="1" stop-opacity="0.16"/></linearGradient><rect width="100%" height="100%" fill="url(#g)"/></svg>`,
  );
  const lit = await sharp(data, { raw: { width, height, channels: 4 } })
    .composite([{ input: light }])
    .png()
    .toBuffer();
  return sharp(lit)
    .rotate(chance < 0.5 ? -0.6 - chance : 0.1 + chance, { background: TABLE })
    .extend({ top: 18, bottom: 18, left: 26, right: 26, background: TABLE })
    .jpeg({ quality: 82 })
    .toBuffer();
}

async function paperOf(lines: readonly PaperLine[], width: number): Promise<Uint8Array> {
  const pdf = await PDFDocument.create({ updateMetadata: false });
  const height = lines.length * LEADING + 2 * MARGIN;
  const page = pdf.addPage([width, height]);
  const bold = pdf.embedStandardFont(StandardFonts.CourierBold);
  const styles = {
    plain: { font: pdf.embedStandardFont(StandardFonts.Courier), size: 11, color: PRINT },
    bold: { font: bold, size: 11, color: PRINT },
    title: { font: bold, size: 14, color: PRINT },
    pen: { font: pdf.embedStandardFont(StandardFonts.TimesRomanBoldItalic), size: 13, color: INK },
  };
  page.drawRectangle({ width, height, color: PAPER });

  for (const [index, { left = '', right = '', style = 'plain' as const, struck }] of lines.entries()) {
    const y = height - MARGIN - index * LEADING - 12;
    const look = { ...styles[style], y, rotate: degrees(style === 'pen' ? chanceOf([left, right]) - 0.5 : 0) };
    const widthOf = (text: string): number => look.font.widthOfTextAtSize(text, look.size);
    const across = (rise: number) => ({
      start: { x: MARGIN, y: y + 3 - rise },
      end: { x: width - MARGIN, y: y + 3 + rise },
    });
    if (widthOf(`${left} ${right}`) > width - 2 * MARGIN)
      throw new Error(`"${left} ${right}" is wider than its paper.`);
    page.drawText(left, { ...look, x: style === 'title' ? (width - widthOf(left)) / 2 : MARGIN });
    page.drawText(right, { ...look, x: width - MARGIN - widthOf(right) });
    if (!left && !right) page.drawLine({ ...across(0), thickness: 0.6, dashArray: [3, 2], color: PRINT });
    if (struck) page.drawLine({ ...across(1), thickness: 1.1, color: INK });
  }
  return pdf.save();
}
