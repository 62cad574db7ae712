import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { addDays } from '../../kit/common/dates.ts';
import { useTitle } from '../../kit/ui/routing.tsx';
import { setup } from '../../kit/ui/setup.ts';

const WEEK_AGO = addDays(setup.today, -7).replaceAll('-', '/');
const TIPS = [
  ['from:wrenpost', 'From a name or an address, or any part of one'],
  ['to:me', 'Sent or copied to someone; cc: and bcc: look at copies alone'],
  ['subject:lunch', 'With a word in the subject'],
  ['"top drawer"', 'With an exact phrase'],
  ['has:attachment', 'With a file; filename: looks at its name'],
  ['is:unread', 'Not yet read; also is:read, is:starred and is:snoozed'],
  ['label:personal', 'With a label'],
  [`after:${WEEK_AGO}`, 'On that day or later'],
  [`before:${WEEK_AGO}`, 'Earlier than that day'],
  ['newer_than:7d', 'From the last days, weeks, months or years (d, w, m, y); also older_than:'],
  ['larger:500', 'Of more bytes than that, as in 20k or 2m; also smaller:'],
  ['in:anywhere', 'In Spam and Trash too; also in:inbox, in:sent, in:drafts, in:archive, in:spam and in:trash'],
  ['-label:reading', 'A minus sign leaves out whatever a term would find'],
  ['ladder OR ferns', 'Either term; {ladder ferns} says the same'],
  ['subject:(train plane)', 'Brackets group terms; AND between them is optional'],
] as const;

export function Help(): ReactNode {
  useTitle('Search tips | Wrenpost');
  return (
    <main className="help">
      <h1>Search tips</h1>
      <p>Combine as many terms as you like. A conversation is shown when one of its messages meets them all.</p>
      <table>
        <tbody>
          {TIPS.map(([q, meaning]) => (
            <tr key={q}>
              <td>
                <Link href={`/search?${new URLSearchParams({ q })}`}>{q}</Link>
              </td>
              <td>{meaning}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </main>
  );
}
