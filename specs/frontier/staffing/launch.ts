import type { Mail } from '../../../sites/gomail/model.ts';
import { addDays, required } from '../../../sites/kit/index.ts';
import type { Job, Offer, Proposal } from '../../../sites/topwork/model.ts';
import { weekdayFrom } from '../../cross-site/world.ts';
import type { Hand, Market } from '../freelancers/market.ts';
import { PROJECT, WEEKS } from './roles.ts';
import type { Option, Seat } from './teams.ts';

const OPENINGS = [
  'Your club sounds like just my kind of work.',
  'I have been a customer of yours for years, and would love to help.',
  'I did much the same for a tea merchant last spring.',
  'Small food brands are most of what I do.',
  'I have seen three subscription businesses through their first year.',
  'A friend sent me your post, and I have thought of little else since.',
];
const ASSURANCES = [
  'I can do all that your post asks.',
  'Nothing in your post is new to me.',
  'I meet each of the needs that you list.',
];
const ENDINGS = [
  'I can send samples of earlier work.',
  'You would get a short written update each week.',
  'Two past clients have agreed to speak for me.',
  'I would spend the first days just asking questions.',
  'Thank you for reading this far.',
];

export interface Applicant extends Hand {
  option: Option;
  proposal: Proposal;
}

/** The launch's job posts, and those who have applied to them. */
export class Launch {
  readonly market: Market;
  /** The Monday that was planned at first, and the one that holds now. */
  readonly oldStart: string;
  readonly start: string;
  readonly end: string;
  readonly jobs: Map<Seat, Job>;
  readonly applicants: Applicant[] = [];
  /** Those that the user has sent. None of them is right as it stands. */
  readonly oldOffers: Offer[] = [];
  /** Where the facts are that letters and conversations lack. */
  readonly pages: { path: string; shows: string }[] = [];
  readonly mails: { mail: Mail; shows: string }[] = [];

  constructor(market: Market, seats: Seat[]) {
    this.market = market;
    this.oldStart = weekdayFrom(addDays(market.office.setting.today, 8), 1);
    this.start = addDays(this.oldStart, 14);
    this.end = addDays(this.start, WEEKS * 7 - 1);
    this.jobs = new Map(seats.map((seat) => [seat, this.#post(seat)]));
  }

  #post({ title, category, skill, work, hours }: Seat): Job {
    const { office, site } = this.market;
    const job: Job = {
      id: `job-${300 + site.state.jobs.length}`,
      reference: `JB-${office.random.int(100_000, 999_999)}`,
      title: `${PROJECT}: ${title.toLowerCase()}`,
      description: `${work}\n\n${hours} hours a week, in each of the ${WEEKS} weeks of the launch.`,
      category,
      skills: [skill],
      duration: '1 to 3 months',
      level: 'Intermediate',
      pay: 'hourly',
      minCents: 2500,
      maxCents: 9500,
      budgetCents: 0,
      attachments: [],
      day: office.daysAgo(16),
      status: 'open',
    };
    site.state.jobs.push(job);
    return job;
  }

  jobFor(seat: Seat): Job {
    return required(this.jobs.get(seat), 'a job');
  }

  /** The letter says `remark` among its pleasantries. The bid is the option's rate, unless another is given. */
  apply(option: Option, remark = '', own: Partial<Proposal> = {}): Applicant {
    const { market } = this;
    const { random, setting } = market.office;
    const { seat, success } = option;
    const { bidCents = option.rateCents } = own;
    const rateCents = bidCents + random.int(0, 6) * 100;
    const trade = { category: seat.category, headline: seat.title, skills: [seat.skill] };
    const hand = market.freelancer({ ...trade, success, rateCents });
    const assurance = remark === seat.unfit ? '' : random.pick(ASSURANCES);
    const sentences = [
      `Hello ${setting.user.firstName}.`,
      random.pick(OPENINGS),
      assurance,
      remark,
      random.pick(ENDINGS),
    ];
    const proposal: Proposal = {
      id: `proposal-${hand.id}`,
      jobId: this.jobFor(seat).id,
      freelancerId: hand.id,
      bidCents,
      letter: sentences.filter(Boolean).join(' '),
      day: market.office.daysAgo(random.int(11, 15)),
      status: random.chance(0.15) ? 'shortlisted' : 'received',
      ...own,
    };
    const { proposals } = market.site.state;
    proposals.splice(random.int(0, proposals.length), 0, proposal);
    const applicant = { ...hand, option, proposal };
    this.applicants.push(applicant);
    return applicant;
  }

  whoIs(option: Option): Applicant {
    return required(
      this.applicants.find((one) => one.option === option),
      'an applicant',
    );
  }

  /** An offer from before the dates moved. */
  offerEarly({ id: freelancerId, option: { seat, rateCents } }: Applicant): void {
    const { id: jobId, title } = this.jobFor(seat);
    const terms = { freelancerId, title, amountCents: rateCents, weeklyHours: seat.hours, start: this.oldStart };
    this.oldOffers.push(this.market.offer({ ...terms, pay: 'hourly' }, 6, { jobId, status: 'pending' }));
  }
}
