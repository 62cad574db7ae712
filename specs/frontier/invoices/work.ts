/** Notes in the timesheet. Some that are charged are worded much like some that are not. */
export const CHARGED = [
  'Set up the holiday rules',
  'Built the summer rota template',
  'Weekly call with their manager',
  'Imported the staff list',
  'Mapped the pay codes for their payroll',
  'Wrote a guide for their shift leads',
  'Overtime report, as they specified it',
  'Checked their break rules against state law',
  'Ran the import again: they had sent last year’s staff list',
  'Restored the rota that their new manager deleted',
  'Corrected the pay rates, which their bookkeeper had mistyped',
  'Rebuilt the template, as they have changed their opening hours',
  'Rules for paying their drivers’ travel time',
  'Shift pattern for their sales staff',
  'Traced the missing punches to their own door clock',
  'Tested the night shift premium with them',
];

export const FREE = [
  'Ran the import again: I had loaded the wrong column',
  'Restored the rota that our update had wiped',
  'Corrected the pay rates, which I had mistyped',
  'Rebuilt the template, as I had misread their brief',
  'Drove over to drop off a tablet, and back',
  'Wrote up our offer for a second phase, in the hope that they take it',
  'Showed them the kiosk, which they may buy',
  'Redid the overtime report: my formula left out Sundays',
];

export const INTERNAL = [
  'Team meeting',
  'Read up on the new release',
  'Interviewed a candidate',
  'Tidied the shared templates',
  'Call with our accountant',
  'Practised the training course',
];

/** What came of a visit, as the calendar tells it; whether hours were logged; and whether the day rate is due. */
export const VISITS = {
  held: {
    says: ['Went as planned.', 'Nine managers came. Park behind the building.', 'Late start, but we got through it.'],
    isWorked: true,
    isCharged: true,
  },
  byVideo: {
    says: ['Their meeting room was flooded, so we did it all over a call.'],
    isWorked: true,
    isCharged: false,
  },
  offLate: { says: ['They rang the evening before to say not to come.'], isWorked: false, isCharged: true },
  offEarly: { says: ['They put it off a week ahead. No new date yet.'], isWorked: false, isCharged: false },
  offByUs: { says: ['Called off that morning, as our van would not start.'], isWorked: false, isCharged: false },
};

export type VisitKind = keyof typeof VISITS;
