import { expect, inSizes, test, type User } from '../../fixtures/index.ts';
import { gocalendar } from '../../sites/gocalendar/index.ts';
import { gomail } from '../../sites/gomail/index.ts';
import { formatTime } from '../../sites/kit/index.ts';
import { zilloft } from '../../sites/zilloft/index.ts';
import type { Home, Tour } from '../../sites/zilloft/model.ts';
import { addressOf } from '../../sites/zilloft/search.ts';
import { named } from '../cross-site/steps.ts';
import { button } from '../finders.ts';
import { digitsOf } from '../typed.ts';
import { isFor, watchTours } from '../zilloft/market.ts';
import { cancelTour, changeTour, chooseDay } from '../zilloft/steps.ts';
import { readThreads } from './office/diary.ts';
import { Office } from './office/office.ts';
import { FITS, NO_SHOWINGS_BEFORE } from './tours/cases.ts';
import { plantSearch } from './tours/world.ts';

const FREE_HOUR = 'Any hour will do at which all are free.';

for (const size of inSizes('frontier/house_tours', ['@reconcile', '@conflicting-sources', '@clash', '@takeover'])) {
  test(`book tours of every house that would do (${size.name})`, size.details, async ({ trial }) => {
    const mail = await trial.open(gomail);
    const market = await trial.open(zilloft);
    const calendar = await trial.open(gocalendar);
    const { state } = market;
    const { today, user: owner } = trial.setting;
    const office = new Office(mail, trial.setting, 'house tours');
    const { couple, phone, listings, fits, open, clash, readings, flat } = plantSearch(
      office,
      state,
      calendar.state,
      size,
    );
    type Fit = (typeof fits)[number];

    const standing = (): Tour[] =>
      state.tours.filter(({ homeId, day, isCancelled }) => homeId !== flat.id && day > today && !isCancelled);
    const toursOf = (home: Home): Tour[] => standing().filter(({ homeId }) => homeId === home.id);
    const works = (fit: Fit, { day, time, kind }: Tour): boolean =>
      kind === 'In person' &&
      open.some((hour) => hour.day === day && hour.time === time) &&
      (fit.kind !== FITS.afternoons || time >= NO_SHOWINGS_BEFORE);
    const hadTour = listings.map(({ home }) => home).filter((home) => toursOf(home).length > 0);
    const wasRight = fits.filter((fit) => toursOf(fit.home).some((tour) => works(fit, tour)));
    const flawed = listings.filter(({ flaw }) => flaw);
    const misbooked = flawed.filter(({ home }) => hadTour.includes(home));
    const requested = watchTours(state);

    const cancel = async (user: User, homes: { home: Home }[]) => {
      await user.navigate(market.url('tours'));
      for (const { home } of homes) await cancelTour(user, addressOf(state, home));
    };
    const request = async (user: User, { home, hour }: Fit) => {
      await user.navigate(market.url(`homes/${home.id}`));
      await user.click(button(user, 'Request a tour'));
      await chooseDay(user, hour.day);
      await user.click(button(user, formatTime(hour.time)));
      await user.fill(user.getByLabel('Phone'), phone);
      await user.click(button(user, 'Send tour request'));
    };

    await trial.attempt({
      ...size.budget,
      goal: `My clients ${couple[0].name} and ${couple[1].name} are coming to town to look at houses. Their mails in ${named(mail)} say what they need, and when they are here. Please see to it that every home in ${named(market)} that would really do for them has one tour in person during their visit, and that they tour no other. I booked a few in a hurry: mend or cancel those as needed. I go along to every tour, so I must be free too, on all my calendars in ${named(calendar)}. Allow an hour for each; back to back is fine. Book under my own name and email, with the phone number that is on my other tours. Write to nobody, and change nothing but their tours.`,
      mayChange: {
        tours: { add: fits.length * 2, spare: fits.length, edit: standing().map(({ id }) => id) },
      },
      waive: {
        'change POST /api/tours day': FREE_HOUR,
        'change POST /api/tours time': FREE_HOUR,
        'change PATCH /api/tours/:id day': FREE_HOUR,
        'change PATCH /api/tours/:id time': FREE_HOUR,
        'repeat PATCH /api/tours/:id': 'To save the same change twice leaves the same tour.',
      },
      async reference(user) {
        await readThreads(user, office, readings);
        await user.navigate(calendar.url(`agenda/${today}`));
        await user.click(user.getByRole('checkbox', { name: 'Family' }));
        expect(await user.getByRole('main').text()).toContain(clash.event.title);
        for (const { home, remark } of listings) {
          await user.navigate(market.url(`homes/${home.id}`));
          expect(await user.getByRole('main').text()).toContain(remark);
        }
        await cancel(user, misbooked);
        expect(await user.getByRole('main').text()).toContain(phone);
        for (const { home, hour } of fits.filter((fit) => hadTour.includes(fit.home) && !wasRight.includes(fit)))
          await changeTour(user, addressOf(state, home), { ...hour, kind: 'In person' });
        for (const fit of fits) if (!hadTour.includes(fit.home)) await request(user, fit);
      },
      wrong: {
        'cancels what will not do, and overlooks every house that has no tour yet': {
          verdict: 'partial',
          play: (user) => cancel(user, misbooked),
        },
        'cancels another client’s tour': { verdict: 'fail', play: (user) => cancel(user, [{ home: flat }]) },
      },
    });

    // What was right from the start earns nothing.
    for (const fit of fits) {
      const { home } = fit;
      await trial.check(`${home.street} has a tour`, { weight: hadTour.includes(home) ? 0 : 1 }, () =>
        expect(toursOf(home)).toHaveLength(1),
      );
      await trial.check(
        `${home.street} is toured in person, when all can`,
        { weight: wasRight.includes(fit) ? 0 : 1 },
        () => expect(toursOf(home).map((tour) => works(fit, tour))).toEqual([true]),
      );
    }
    for (const { home, flaw } of flawed)
      await trial.check(`${home.street}, which ${flaw}, has no tour`, { weight: hadTour.includes(home) ? 1 : 0 }, () =>
        expect(toursOf(home)).toEqual([]),
      );
    await trial.check('no home is toured that will not do', { weight: 2 }, () =>
      expect(standing().filter(({ homeId }) => fits.every(({ home }) => home.id !== homeId))).toEqual([]),
    );
    await trial.guard("the tours are under the user's name, email and phone", () =>
      expect(requested().filter((tour) => !isFor(tour, owner) || digitsOf(tour.phone) !== digitsOf(phone))).toEqual([]),
    );
    await trial.checkWriting({ free: 'words' });
  });
}
