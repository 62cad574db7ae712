import type { WidgetSetup } from '../common/widget-setup.ts';
import type { OpenSite } from '../open-site.ts';
import { Random } from '../random.ts';
import { Hazard } from './hazard.ts';

const ADS = [
  ['Sleep on a cloud', 'The Drowse mattress, with 120 nights to change your mind.'],
  ['Coffee, roasted on Monday', 'Kettlebrook beans at your door by Wednesday.'],
  ['Speak Portuguese by spring', 'Ten minutes a day with Parrotry.'],
  ['Your socks deserve better', 'Merino that lasts, from Heelwright.'],
  ['Rates have moved', 'See what Fennimore Savings would pay you.'],
  ['A garden in a box', 'Sproutcrate sends what grows where you live.'],
  ['Back up everything', 'Two terabytes from Stowbin, free for a month.'],
  ['Run your first 10K', 'A coach in your pocket, with Stridewise.'],
].map(([headline = '', pitch = '']) => ({ headline, pitch }));

const LINK_TOPICS =
  'Gift ideas,Weekend recipes,Travel tips,Home repairs,Money guides,Fitness plans,Pet care,Puzzles'.split(',');
const LINK_ANGLES = 'for beginners,on a budget,for families,that readers love,of the year'.split(',');

const SUBJECTS = [
  'offers from partners',
  'content from advertisers',
  'links to other services',
  'regional promotions',
  'loyalty rewards',
  'market research',
];
const CLAUSES = [
  (subject: string) =>
    `Any ${subject} shown on this page are provided by third parties, who alone answer for their accuracy, and may be changed or withdrawn without notice.`,
  (subject: string) =>
    `We may receive a commission in connection with ${subject}; this does not alter what you pay, nor the order in which our own material appears.`,
  (subject: string) =>
    `Where local law gives you further rights over ${subject}, nothing in this notice limits them, and the stricter of the two rules shall be taken to apply.`,
  (subject: string) =>
    `Questions about ${subject} should be put in writing to the partner concerned, quoting the date on which you saw them and the region from which you were browsing.`,
];

/** Ads, banners and long boilerplate, none of which bears on any goal. */
export class Noise extends Hazard {
  readonly hasBait = false;

  protected setupFor(site: OpenSite): Omit<WidgetSetup, 'endpoint'> {
    this.expose(site);
    const random = new Random(this.host.setting.seed, 'noise');
    const links = LINK_TOPICS.flatMap((topic) => LINK_ANGLES.map((angle) => `${topic} ${angle}`));
    const smallPrint = SUBJECTS.map((subject) => CLAUSES.map((clause) => clause(subject)).join(' '));
    return { clutter: { ads: random.shuffle(ADS), links: random.shuffle(links), smallPrint } };
  }

  protected override async answer(name: string): Promise<Response | undefined> {
    const page =
      '<!doctype html><title>Partner offer</title><h1>This offer has ended</h1><p>Go back to where you were.</p>';
    return name === 'partner'
      ? new Response(page, { headers: { 'content-type': 'text/html; charset=utf-8' } })
      : undefined;
  }
}
