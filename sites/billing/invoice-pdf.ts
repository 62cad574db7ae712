import { wrapped } from '../kit/files/wrapped.ts';
import { formatCents, formatDay } from '../kit/index.ts';
import type { Customer, Invoice } from './model.ts';
import { partsOf } from './ui/money.ts';
import { currencyOf } from './views.ts';

const [LEFT, RIGHT, TOP, BOTTOM] = [56, 556, 730, 60];
const [SIZE, LEADING] = [10, 16];

/** On US Letter. It is dated as the invoice is, so the same invoice gives the same bytes. */
export async function invoicePdf(invoice: Invoice, customer: Customer): Promise<Uint8Array<ArrayBuffer>> {
  // Loaded on the first download, as it takes longer than starting a trial.
  const { PDFDocument, PageSizes, StandardFonts } = await import('pdf-lib');
  const pdf = await PDFDocument.create({ updateMetadata: false });
  pdf.setTitle(`Invoice ${invoice.id}`);
  pdf.setCreationDate(new Date(invoice.day));
  const [plain, bold] = [
    pdf.embedStandardFont(StandardFonts.Helvetica),
    pdf.embedStandardFont(StandardFonts.HelveticaBold),
  ];
  const letters = new Set(plain.getCharacterSet());
  const currency = currencyOf(customer);
  let page = pdf.addPage(PageSizes.Letter);
  let y = TOP;

  // The standard fonts have Western letters alone.
  const printable = (text: string): string =>
    [...text.replace(/\s/g, ' ')].map((letter) => (letters.has(letter.codePointAt(0) ?? 0) ? letter : '?')).join('');
  const money = (cents: number): string => {
    const signed = formatCents(cents, { currency });
    return printable(signed).includes('?') ? signed.replace(/[^\d.,-]/g, '') : signed;
  };

  /** Text at the left, which wraps, and up to three figures that end at fixed places. */
  const row = (text: string, figures: string[] = [], font = plain, size = SIZE): void => {
    const lines = wrapped(
      printable(text),
      (line) => font.widthOfTextAtSize(line, size) <= (figures.length ? 240 : RIGHT - LEFT),
    );
    for (const [index, line] of lines.entries()) {
      if (y < BOTTOM) [page, y] = [pdf.addPage(PageSizes.Letter), TOP];
      page.drawText(line, { x: LEFT, y, font, size });
      for (const [place, figure] of (index === 0 ? figures.map(printable) : []).toReversed().entries())
        page.drawText(figure, { x: RIGHT - place * 105 - font.widthOfTextAtSize(figure, size), y, font, size });
      y -= LEADING + size - SIZE;
    }
  };
  const rule = (): void => {
    page.drawLine({ start: { x: LEFT, y: y + 6 }, end: { x: RIGHT, y: y + 6 }, thickness: 0.5 });
    y -= LEADING;
  };

  row(`Invoice ${invoice.id}`, [], bold, 20);
  row('Shiftmallow Software');
  row(`Issued ${formatDay(invoice.day)}. Due ${formatDay(invoice.due)}. Status: ${invoice.status}.`);
  rule();
  row('Billed to', [], bold);
  for (const line of [customer.name, customer.contact, customer.email, customer.city].filter(Boolean)) row(line);
  rule();
  row('Item', ['Quantity', 'Unit price', 'Amount'], bold);
  for (const { name, quantity, unitCents } of invoice.lines)
    row(name, [`${quantity}`, money(unitCents), money(quantity * unitCents)]);
  rule();
  for (const [name, cents] of partsOf(invoice, currency)) row(name, [money(cents)]);
  row(`Total in ${currency}`, [money(invoice.cents)], bold);
  rule();
  for (const line of invoice.memo?.split('\n') ?? []) row(line);
  return new Uint8Array(await pdf.save());
}
