import type { Mail } from '../../../sites/gomail/model.ts';
import { daysBetween, type PaperLine, type Person, required } from '../../../sites/kit/index.ts';
import { longDay } from '../office/office.ts';
import type { Month, Slip } from './month.ts';

const PHOTOS_A_MAIL = 12;
const OTHER_MERCHANTS = ['MARIGOLD CABS', 'QUIRE STATIONERS', 'CITY PARKING 114', 'BRIGHTWELL WATER COOLERS'];

function linesOf({ seller, orderId, rows, pen }: Slip): PaperLine[] {
  const written = (left: string | undefined): PaperLine[] => (left ? [{ left, style: 'pen' }] : []);
  return [
    { left: seller.toUpperCase(), style: 'title' },
    { left: `Order ${orderId}` },
    {},
    { left: 'Packed', right: 'Qty', style: 'bold' },
    ...rows.flatMap((row) => [
      { left: row.name, right: String(row.quantity) },
      ...(row.detail ? [{ left: `  ${row.detail}` }] : []),
    ]),
    {},
    ...rows.flatMap((row) => (row.pen ? [`${row.name}:`, row.pen] : [])).flatMap(written),
    ...written(pen),
  ];
}

/** The photos, in the order in which things came. All but the last mail have been archived. */
export function mailSlips({ office, slips }: Month, from: Person): { mail: Mail; files: string[] }[] {
  const { random, setting } = office;
  const first = random.int(2000, 7000);
  const photos = slips
    .toSorted((a, b) => a.day.localeCompare(b.day))
    .map((slip, index) => {
      const lines = linesOf({ ...slip, rows: random.shuffle(slip.rows) });
      const described = { kind: 'photo', lines, wide: slip.seller === 'Parcelwood' } as const;
      return { day: slip.day, name: `IMG_${first + index}.jpg`, described };
    });
  const count = Math.ceil(photos.length / PHOTOS_A_MAIL);
  return Array.from({ length: count }, (_, index) => {
    const attachments = photos.slice(index * PHOTOS_A_MAIL, (index + 1) * PHOTOS_A_MAIL);
    const { day } = required(attachments.at(-1), 'a photo');
    const note = {
      from,
      subject: `Delivery slips, batch ${index + 1}`,
      body: `Here is what came in up to ${longDay(day)}. I check each delivery against its own slip, but I do not know what was ordered.`,
      attachments: attachments.map(({ name, described }) => ({ name, described })),
    };
    const mail = office.received(daysBetween(day, setting.today), note, index === count - 1 ? 'inbox' : 'archive');
    return { mail, files: attachments.map(({ name }) => name) };
  });
}

export function mailStatement({ office, postings, last4 }: Month, from: Person): Mail {
  const { random } = office;
  const others = Array.from({ length: Math.ceil(postings.length / 4) }, () => ({
    day: office.daysAgo(random.int(2, 27)),
    text: random.pick(OTHER_MERCHANTS),
    cents: random.int(600, 9000),
  }));
  const rows = random
    .shuffle([...postings, ...others])
    .sort((a, b) => a.day.localeCompare(b.day))
    .map(({ day, text, cents }) => {
      const figure = (Math.abs(cents) / 100).toFixed(2);
      return [day, text, ...(cents > 0 ? [figure, ''] : ['', figure])];
    });
  const described = { kind: 'csv', rows: [['Posted', 'Merchant', 'Charge', 'Credit'], ...rows] } as const;
  return office.received(1, {
    from,
    subject: 'Company card statement',
    body: `This is everything on the card ending in ${last4} since ${longDay(office.daysAgo(28))}. Nothing is pending. I have checked the other merchants myself.`,
    attachments: [{ name: `card-${last4}.csv`, described }],
  });
}
