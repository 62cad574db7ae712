import { plantMail } from '../../sites/gomail/index.ts';
import type { State } from '../../sites/gomail/model.ts';
import { addDays, instantAt } from '../../sites/kit/index.ts';
import type { Setting } from '../../sites/kit/setting.ts';

const LATEST = [
  ['Elmstead Library', 'desk@elmsteadlibrary.example', 'Closed for stocktaking', 'The returns box stays open.'],
  ['Lido Pool', 'front@lidopool.example', 'The sauna is back', 'Thank you for your patience during the repairs.'],
  ['Ohmly', 'offers@ohmly.example', 'Cables, tidied', 'Five ways to get the tangle off your desk.'],
  ['Facilities', 'facilities@example.com', 'Lift inspection', 'Please take the stairs on the east side.'],
  ['Nib & Quire', 'offers@nibandquire.example', 'New inks', 'Three greens and a very good grey.'],
  ['Help desk', 'helpdesk@example.com', 'Printer drivers', 'Restart once, and the queue will clear.'],
  ['Tarn Outfitters', 'offers@tarnoutfitters.example', 'Reproof your jacket', 'One wash, and rain rolls off again.'],
  ['Residents’ list', 'residents@example.com', 'Found: a tabby cat', 'Friendly, well fed, and asleep in the laundry.'],
  ['Hob & Hearth', 'offers@hobandhearth.example', 'Knife sharpening', 'Bring up to three, and wait while we do them.'],
  ['Payroll', 'payroll@example.com', 'Your payslip', 'It is in the staff portal, as usual.'],
  ['Stowaway Backup', 'reports@stowaway.example', 'A new device', 'Your tablet is now backed up too.'],
] as const;

/** Fills the inbox's first page with last night's mail, so that what a task needs has to be looked for. */
export function bury(mailbox: State, { today, timeZone }: Setting): void {
  const eveningMs = instantAt(addDays(today, -1), '19:05', timeZone);
  for (const [index, [name, email, subject, body]] of LATEST.entries())
    plantMail(mailbox, { from: { name, email }, subject, body, atMs: eveningMs + index * 67 * 60_000 });
}
