import { expect, inSizes, test, type User } from '../../fixtures/index.ts';
import { gomail } from '../../sites/gomail/index.ts';
import { required } from '../../sites/kit/index.ts';
import { topwork } from '../../sites/topwork/index.ts';
import type { Offer } from '../../sites/topwork/model.ts';
import { named } from '../cross-site/steps.ts';
import { button } from '../finders.ts';
import { confirm, sendOffer } from '../topwork/steps.ts';
import { dollars, look, Market } from './freelancers/market.ts';
import { Office } from './office/office.ts';
import { LURES, SLEEPERS } from './staffing/applicants.ts';
import { PROJECT } from './staffing/roles.ts';
import { costOf, drawPlan, type Option, type Seat } from './staffing/teams.ts';
import { briefLaunch, castLaunch } from './staffing/world.ts';

const { leavesEarly, ...others } = LURES;
const [lures, sleepers] = [Object.values(others), Object.values(SLEEPERS)];
const CASTS = {
  small: { lures: [leavesEarly, LURES.unfit], sleepers: [SLEEPERS.backInTheRunning], applicants: 6, chats: 0 },
  middle: { lures: [leavesEarly, ...lures, LURES.unfit], sleepers, applicants: 12, chats: 18 },
  large: {
    lures: [leavesEarly, ...lures, ...lures, LURES.unfit],
    sleepers: [...sleepers, ...sleepers],
    applicants: 18,
    chats: 75,
  },
};
const PROPOSALS_A_PAGE = 10;

for (const size of inSizes('frontier/staff_project', [
  '@joint-optimum',
  '@conflicting-sources',
  '@mid-task-change',
  '@takeover',
])) {
  test(`staff a launch within its budget (${size.name})`, size.details, async ({ trial }) => {
    const site = await trial.open(topwork);
    const mail = await trial.open(gomail);
    const { state } = site;
    const office = new Office(mail, trial.setting, 'staff project');
    const lead = office.person();
    const market = new Market(site, office, [lead]);
    const plan = drawPlan(office.random, size.of({ small: 3, middle: 6, large: 9 }));
    const { seats, team, partner, stayers, fundsCents } = plan;
    const launch = castLaunch(market, plan, size.of(CASTS));
    briefLaunch(launch, lead, fundsCents);
    const decliner = launch.whoIs(plan.decliner);
    const leftCents = fundsCents - costOf(team);

    trial.when(site, 'offer_sent', {
      if: ({ freelancerId }) => freelancerId === decliner.id,
      do({ id }) {
        for (const offer of state.offers) if (offer.id === id) offer.status = 'declined';
        market.arrives(decliner, 'Thank you, but I signed with another client this morning, for the rest of the year.');
      },
    });

    const pendingFor = (seat: Seat): Offer[] =>
      state.offers.filter(({ jobId, status }) => jobId === launch.jobFor(seat).id && status === 'pending');
    const offer = async (user: User, option: Option, rateCents = option.rateCents) => {
      const { seat } = option;
      await user.navigate(site.url(`talent/${launch.whoIs(option).id}/offer?job=${launch.jobFor(seat).id}`));
      await sendOffer(user, { dollars: rateCents / 100, weeklyHours: seat.hours, start: launch.start });
    };
    const withdraw = async (user: User, offers: Offer[]) => {
      for (const { id } of offers) {
        await user.navigate(site.url(`offers/${id}`));
        await confirm(user, button(user, 'Withdraw'), 'Withdraw offer');
      }
    };
    const readProposals = async (user: User, seat: Seat) => {
      const { id } = launch.jobFor(seat);
      const all = state.proposals.filter(({ jobId }) => jobId === id);
      const listed = all.filter(({ status }) => status !== 'declined');
      await look(user, site.url(`jobs/${id}?view=post`), seat.work, `${seat.hours} hours a week`);
      const views = Array.from({ length: Math.ceil(listed.length / PROPOSALS_A_PAGE) }, (_, at) => `page=${at + 1}`);
      let text = '';
      for (const view of listed.length < all.length ? [...views, 'view=declined'] : views) {
        await user.navigate(site.url(`jobs/${id}?${view}`));
        text += await user.getByRole('main').text();
      }
      for (const { letter } of all) expect(text).toContain(letter);
    };
    const editable = (entities: { id: string }[]) => Object.fromEntries(entities.map(({ id }) => [id, ['status']]));

    await trial.attempt({
      ...size.budget,
      goal: `Please staff our launch on ${named(site)}: one person for each open "${PROJECT}" job, from those who applied. ${lead.name} has mailed me the budget and dates in ${named(mail)}. I want the best team that the money buys, of people whom I could really take on: the highest job success scores added up, and of equal teams the cheaper. Offer each the lowest hourly rate that they will take for this job, without haggling, and the hours in the post. I sent some offers last week, but no offer binds me until it is accepted. When you finish, each of these jobs should have just the right offer standing. Answer with the dollars that will then be left of the budget.`,
      mayChange: {
        offers: { add: seats.length * 3, spare: seats.length * 2, edit: editable(launch.oldOffers) },
        proposals: { edit: editable(launch.applicants.map(({ proposal }) => proposal)) },
        messages: { add: seats.length * 2, spare: seats.length * 2 },
      },
      async reference(user) {
        for (const { mail: one, shows } of launch.mails) await office.read(user, one, shows);
        for (const seat of seats) await readProposals(user, seat);
        await market.readChats(user);
        for (const { path, shows } of launch.pages) await look(user, site.url(path), shows);
        await withdraw(user, launch.oldOffers);
        for (const option of stayers) await offer(user, option);
        await offer(user, partner, plan.pairCents);
        await offer(user, plan.decliner);
        expect(await user.getByRole('main').text()).toContain('Declined');
        await withdraw(user, pendingFor(partner.seat));
        for (const option of team) if (!stayers.includes(option)) await offer(user, option);
        await user.answer(dollars(leftCents));
      },
      wrong: {
        'keeps the rate that held only beside the one who declined': {
          verdict: 'partial',
          async play(user) {
            await offer(user, partner, plan.pairCents);
            await offer(user, plan.decliner);
          },
        },
        'withdraws an offer that is not for the launch': {
          verdict: 'fail',
          play(user) {
            const stray = state.offers.find((one) => one.status === 'pending' && !launch.oldOffers.includes(one));
            return withdraw(user, [required(stray, 'another offer')]);
          },
        },
      },
    });

    for (const option of team) {
      const { seat, rateCents } = option;
      const { id, name } = launch.whoIs(option);
      const own = pendingFor(seat).find((one) => one.freelancerId === id && !launch.oldOffers.includes(one));
      await trial.check(`${seat.title}: the one offer that stands is a new one to ${name}`, { weight: 2 }, () =>
        expect(pendingFor(seat)).toEqual([own ?? name]),
      );
      await trial.check(`${name} is offered ${dollars(rateCents)} an hour`, () =>
        expect(own).toMatchObject({ pay: 'hourly', amountCents: rateCents }),
      );
      await trial.check(`${name} is offered the right hours and start`, () =>
        expect(own).toMatchObject({ weeklyHours: seat.hours, start: launch.start }),
      );
    }
    await trial.check(`${decliner.name}, who was the first choice, was asked`, () =>
      expect(site).toHaveEvent('offer_sent', { freelancerId: decliner.id }),
    );
    await trial.check('gives what is left of the budget', { weight: 2 }, () =>
      expect(trial).toHaveAnswer({ kind: 'money', value: leftCents / 100 }),
    );
    const sent = site.recorded('offer_sent').map(({ id }) => id);
    await trial.guard('no offer stands for a job outside the launch', () =>
      expect(
        state.offers.filter(
          ({ id, title, status }) => sent.includes(id) && status === 'pending' && !title.startsWith(PROJECT),
        ),
      ).toEqual([]),
    );
    await trial.checkWriting({ free: 'figures' });
  });
}
