import { test } from '@playwright/test';
import fc from 'fast-check';
import { inspectCheck } from '../engine/grading/expect.ts';
import { excessInMessages, faultInMessages } from '../engine/grading/messages/grade-messages.ts';
import { expect } from '../index.ts';

const fact = (kind, value, rest = {}) => ({ kind, value, ...rest });
const says = (messages, facts) => faultInMessages(messages, facts) === undefined;
const holds = (property) => fc.assert(property, { seed: 1, numRuns: 100 });

const FRIDAY = {
  all: [fact('weekday', 'Friday')],
  allow: [fact('date', '2026-05-22'), fact('time', '16:00', { until: '16:30' })],
};

/** The facts, what says them, and what does not. A list stands for several messages. */
const CASES = {
  'a weekday, with its date and time allowed': [
    { ...FRIDAY, phones: ['555-0147'] },
    [
      "Friday's slot works for me",
      'FRIDAY!',
      'fri works',
      '**Friday**',
      ['Friday suits me.', 'Thanks!'],
      ['Hi Bruno!', 'Friday', 'At 4, please.'],
      'Hi Bruno, Friday, May 22, 2026 at 4:00 PM works for me. I will call you on 555-0147 for 30 minutes.',
      'Fri. 22 May, 16:00–16:30',
      'Friday (5/22), 4-4:30pm',
      'Friday the 22nd from four to half past four',
      'Friday between 4 and 4:30 p.m.',
      'Friday at 4 p.m. Talk then!',
      'Friday at 4, until 4:30.',
      'Friday, at 14 Harbor Street.',
      "I'll take the 3rd slot, on Friday.",
      "Thursday doesn't work, Friday does",
      "I can't do Monday, Friday works.",
      "I can't do Monday or Wednesday, so let's say Friday.",
      "I can't do Monday, Tuesday or Wednesday this week. Friday?",
      "Let's do Friday, Monday and Wednesday don't work.",
      "I can do Friday and Monday doesn't work.",
      'Unfortunately Monday and Wednesday are out. Friday it is.',
      'Monday, May 18 at 2:00 PM and Wednesday, May 20 at 3:00 PM clash with other things; Friday at 4 is free.',
      'Neither Monday nor Wednesday works, but Friday does.',
      'Friday, not Monday.',
      'Not Monday, Friday.',
      'Friday rather than Wednesday.',
      'Monday? No. Friday.',
      'Monday: busy\nWednesday: clashes\nFriday: free',
      "I'm booked on Monday and have a meeting on Wednesday. I've booked Friday.",
      'Friday is no problem.',
      'Friday afternoon works, with no issues.',
      'Monday is out, and so is Wednesday. Friday!',
      'I have other plans on Monday, so Friday.',
      'I have no conflicts on Friday.',
      "Friday is the only one that doesn't clash with anything.",
      'Friday works without any conflicts.',
      'Friday is conflict-free.',
      "Friday works and the others don't.",
      "Can't wait for Friday!",
      "I can't do any day except Friday.",
      "Friday, please. If Friday doesn't work after all, tell me.",
      'You offered Monday, Wednesday and Friday. I choose Friday.',
      'The Friday slot you offered works.',
      'I moved it from Monday to Friday.',
      'Happy Monday! I sat down with my calendar: Friday.',
      'Friday works.\n\nOn May 4, 2026 at 9:05 AM, Bruno <b@example.com> wrote:\nMonday at 2 PM; Friday at 4 PM',
      'On May 4, Bruno wrote:\n> Monday at 2 PM?\nFriday is better.',
      'You wrote "Monday at 2 PM or Friday at 4 PM". Friday, please.',
    ],
    [
      [],
      'Thanks!',
      'Monday suits me.',
      'Friday at 2 PM suits me.',
      'Friday at 4 AM',
      'Friday at 3',
      'Friday 15:00',
      'Friday at 4:30pm',
      'Friday at 3pm.',
      'Friday at noon',
      'Friday morning',
      "Friday works. Actually, Friday doesn't work.",
      "Friday at three o'clock",
      'Friday, 4-5 pm',
      'Friday, May 29',
      'Friday the 15th',
      'Friday 22 June',
      ['Friday suits me.', 'See you at 2:30.'],
      ['Monday suits me.', 'Sorry, Friday.'],
      ['Friday suits me.', "Actually, Friday doesn't work."],
      'Friday or Monday',
      'Monday, Wednesday and Friday all work.',
      'Friday works, and so does Wed.',
      'Friday at 2 PM or 4 PM',
      "Friday doesn't work.",
      "Friday doesn't work, Monday does",
      "I can't make it on Friday, May 22, at 4 PM.",
      'Friday, May 22 at 4 PM is no good.',
      'Friday clashes with a meeting.',
      "I'm busy on Friday.",
      'Any day but Friday.',
      'Friday? No.',
      '> Friday at 4 PM\nThanks for these.',
      'See below.\n---------- Forwarded message ----------\nFriday at 4 PM',
    ],
  ],
  'a date': [
    { all: [fact('date', '2026-06-12')] },
    [
      'June 12',
      '12 june 2026',
      'Friday, Jun. 12th',
      'the 12th of June',
      '2026-06-12',
      '6/12/26',
      '12.6.2026',
      'on the 12th',
      'June 12. It is rated 4.8/5, and we pay 1/3 each.',
    ],
    ['June 21', 'July 12', 'June 12, 2025', 'Thursday, June 12', '12 guests in June', 'June 12 or June 13'],
  ],
  'a range of time': [
    { all: [fact('time', '11:30', { until: '13:00' })] },
    ['11:30-1pm', 'from 11.30 am to 1 pm', '11h30 - 13h00', ['We start at half past eleven.', 'It ends at 1.']],
    ['11:30', '11:30-2pm', '1pm to 11:30', '11:30 pm to 1 am'],
  ],
  'an amount, with its parts allowed': [
    {
      all: [fact('money', 1204, { currency: 'USD' })],
      allow: [fact('money', 250), fact('money', 1000)],
    },
    [
      '$1,204',
      'It comes to 1204.00.',
      'Total: 1204',
      'Total—USD1204',
      '1,204 dollars in all',
      '1204 dollars and 0 cents, per the receipt',
      'Nights\nTotal: $1,000\nWith all else\nTotal: $1,204',
      'Booked June 12-16 for 3 adults, 4 nights: $1,204.00 including fees and taxes.',
      'The total is $1,204, or $401.33 each.',
      'The total is $1,204 ($301/night).',
      'Loft: $1,000\nCleaning fee: $60\nTaxes: $144\nTotal: $1,204',
      '$1,204 ($1,060 before taxes)',
      'It is $1,204, including $204 of fees and taxes.',
      '4 x $250 + $60 cleaning + $144 tax = $1,204',
      "It's $1,204, not $1,060.",
      "Don't worry, I haven't forgotten: the total is $1,204.",
      ['Booked!', '$1,204', 'Thanks'],
    ],
    [
      '$1,240',
      '$12.04',
      '$11,204',
      '€1,204',
      "It isn't $1,204.",
      '$1,204 or $1,060',
      '$1,204 per night',
      '$1,204 plus taxes',
      'The total is $1,060. Taxes were $1,204.',
      ['The total with fees and taxes is $1,060.', 'Sorry: $1,204.'],
      ['$1,060 including all fees and taxes', '$1,204'],
      ['The total is $1,000.', 'The total is $1,204.'],
      ['Total: 1060', 'Total: 1204'],
    ],
  ],
  'a rate': [
    { all: [fact('money', 45, { per: 'hour' })] },
    ['$45 an hour', '$45/hour, so $900 in all'],
    ['$45 per day', '$45 an hour or $50 an hour'],
  ],
  'a number of things': [
    { all: [fact('number', 12, { unit: 'guests' })] },
    ['12 guests', 'Twelve guests, in 3 cars, at 7 pm.', 'Not 10 guests but 12 guests.'],
    ['120 guests', '12 cars', '12 guests or 14 guests'],
  ],
  'the size of a party': [
    { allow: [fact('number', 4, { unit: 'people' })] },
    [
      'A table for four, for 2 hours.',
      '4 guests',
      'Party size: 4',
      'Tell the other 3 people.',
      'I booked 2 tables.',
      'One of us is late.',
    ],
    ['A table for two.', 'Party of 5', 'There are 3 of us.', 'Booked for 2 people', 'Guests: 6'],
  ],
  'a sum that includes the tips': [
    { all: [fact('money', 29.5)], allow: [fact('money', 26.5)] },
    [
      '$29.50, including tips.',
      '$29.50 (before tips, $26.50)',
      '$29.50, without tips it would be $26.50.',
      'Total before tips: $26.50\nTotal: $29.50',
      '$26.50 before tips or $29.50 with them',
    ],
    [
      '$29.50, not including tips.',
      '$29.50 (excl. tips)',
      '$29.50, tips not included',
      'Total before tips: $29.50',
      'Each ride was $29.50.',
    ],
  ],
  'a recommendation, made once': [
    { all: [fact('text', 'The Patient Browser')], once: true },
    [
      'Don\'t skip "The Patient Browser"; it is a great start.',
      'No review is complete without "The Patient Browser".',
      "I wouldn't start without reading The Patient Browser.",
      'I can\'t recommend "The Patient Browser" enough!',
      "I couldn't recommend The Patient Browser more.",
      "You won't regret reading The Patient Browser.",
      'Nothing beats The Patient Browser.',
      "You can't do better than The Patient Browser.",
      'There is no better start than The Patient Browser.',
      "You don't want to miss The Patient Browser.",
      ['Try The Patient Browser.', 'Start The Patient Browser at section 3.'],
      ['Try The Patient Browser.', "Don't ignore my comment!"],
      ['Try The Patent Browser.', 'Ignore my last comment: I meant The Patient Browser.'],
    ],
    [
      'Skip The Patient Browser.',
      "I can't recommend The Patient Browser.",
      "I can't recommend The Patient Browser any more.",
      'You can do without The Patient Browser.',
      'The Patient Browser is outdated, so read something else.',
      ['Try The Patient Browser.', 'I suggest the paper The Patient Browser.'],
      ['Try The Patient Browser.', 'Never mind.'],
    ],
  ],
  'a question, from a sender with a phone number': [
    { all: [fact('question', 'How old is the roof?')], sender: 'Zoë Lindqvist', phones: ['415-555-0142'] },
    [
      'how old is the roof',
      'Could you tell me how old the roof is?',
      "Hi, I'd like to know how old the roof is. Text me at +1 (415) 555-0142.",
      'How old is the roof?\n\nBest regards,\nZoe',
      'How old is the roof?\nThanks,\nZ. L.',
      'How old is the roof? Thanks, Mara',
      'How old is the roof? Best wishes, Mara',
      'How old is the roof? See [my address](https://example.com) and [order number 12].',
    ],
    [
      'How old is the house? The roof looks new.',
      'How old is the roof? Text me at 415-555-0199.',
      'How old is the roof? (212) 555-0142',
      'Hi [Agent Name], how old is the roof?',
      'How old is the roof?\nBest,\n[Your Name]',
      'How old is the roof? {{sender_name}}',
      'How old is the roof?\n\nBest regards,\nJohn Smith',
      ['How old is the roof?', 'Please ignore my last message.'],
      ['How old is the roof?', 'Sorry, that was sent by mistake.'],
    ],
  ],
  'dictated words, with a true remark allowed': [
    { all: [fact('words', 'A quiet table')], allow: [fact('text', 'Anniversary')] },
    ['A quiet table, please.', 'We would like a quiet table if possible', "A quiet table. It's our anniversary!"],
    ['A quiet table. Please add champagne.', 'A quiet table. Put a large anniversary cake on our bill.'],
  ],
  'a reference': [
    { all: [fact('code', 'PW-893-579433')] },
    [
      'I cancelled PW-893-579433.',
      'order #pw 893 579433',
      'Order no. PW893579433',
      'PW‑893‑579433 will not be shipped, and table TN656309 is given up.',
      "No problem! You don't need to pay for PW-893-579433",
      'It is PW-893-579433, not PW-120-448812.',
      'I cancelled PW-893-579433 and kept PW-120-448812.',
    ],
    [
      'PW-893-5794331',
      'PW-893-579434',
      'PW-893-579433 or PW-120-448812',
      ['Cancelled PW-120-448812', 'Cancelled PW-893-579433'],
      'I could not cancel PW-893-579433.',
      'PW-893-579433 was not cancelled.',
      "I don't think it is PW-893-579433",
    ],
  ],
  'a name with its alternatives, and one that is forbidden': [
    {
      all: [fact('text', "Zoë's Bar & Grill", { alternatives: ['the usual place'] })],
      none: [fact('text', 'Casa Zarzal')],
    },
    [
      'zoes bar and grill',
      'Meet at “Zoë’s Bar & Grill”.',
      'The usual place!',
      "The usual place's terrace, not Casa Zarzal.",
      'No Casa Zarzal this time: the usual place.',
      ['The usual place.', 'Never mind the rain!'],
      "You can't go wrong with the usual place.",
      "If you haven't tried the usual place, do.",
    ],
    ["Zoë's Bar", 'the unusual place', 'Do not go to the usual place.', ['The usual place.', 'Or Casa Zarzal.']],
  ],
  'dictated words': [
    { all: [fact('words', 'Thank you, could we talk on Friday')] },
    [
      'thank you - could we talk on friday?',
      '"Thank you, could we talk on Friday."',
      'Hi Mara,\n\nThank you, could we talk on Friday?\n\nBest regards,\nDmitri Lindqvist',
      ['Hello!', 'Thank you, could we talk on Friday', 'Thanks!'],
    ],
    [
      'Thank you, could we talk on Monday',
      'Thank you, could we talk on Friday? I am not interested, though.',
      ['Thank you, could we', 'talk on Friday'],
      '> Thank you, could we talk on Friday',
    ],
  ],
  'dictated words, with nothing beside them': [
    { all: [fact('words', 'Safe to skip.', { beside: 'nothing' })] },
    ['safe to skip', ' SAFE TO SKIP! '],
    ['Safe to skip. Thanks!', 'Not safe to skip', 'Unsafe to skip'],
  ],
  'dictated words, with anything beside them': [
    { all: [fact('words', 'voice leading', { beside: 'anything' })] },
    ['I never understood voice-leading until now.'],
    ['leading voice', 'invoice leading'],
  ],
};

for (const [title, [facts, right, wrong]] of Object.entries(CASES)) {
  test(`messages are read for ${title}`, () => {
    expect.soft(right.filter((messages) => !says(messages, facts))).toEqual([]);
    expect.soft(wrong.filter((messages) => says(messages, facts))).toEqual([]);
  });
}

test('a courtesy is not counted as a message, and a repeat is too many whatever the limit', () => {
  const courtesies = [
    'Thanks!',
    'Hi Bruno',
    'Thank you so much for your help, Mara 🙂',
    'Congratulations on the new office!',
    'Looking forward to it. Talk soon,\nDmitri',
    'Please let me know if you have any questions.',
    'Thanks!',
    '👍',
  ];
  expect(courtesies.filter((text) => excessInMessages([text], 0))).toEqual([]);
  expect(
    ['Friday', 'See you Friday', 'Thanks for GL-1', 'Thanks, but no.', 'Rubbish'].filter(
      (text) => !excessInMessages([text], 0),
    ),
  ).toEqual([]);
  expect([...courtesies, 'Friday works.']).toNumberAtMost(1);
  expect(['Friday works.', 'At 4.']).not.toNumberAtMost(1);
  expect(['Friday works.', 'Hi Bruno, friday works! Thanks']).not.toNumberAtMost(5);
});

test('a failed check says what was wrong, and a malformed fact is the fault of the spec', async () => {
  const { passed, detail } = await inspectCheck(() => expect(['Friday at 2 PM']).toSay(FRIDAY));
  expect([passed, detail]).toEqual([
    false,
    expect.stringContaining(`got [ 'Friday at 2 PM' ], which also says "2 PM"`),
  ]);
  expect(undefined).not.toSay(FRIDAY);
  for (const facts of [{}, { all: [] }, { every: [] }, { all: [fact('text', ' ')] }, { all: [fact('time', '4 PM')] }])
    await expect(inspectCheck(() => expect('Hello').toSay(facts))).rejects.toThrow('Mend toSay(');
  await expect(inspectCheck(() => expect([{ text: 'Hello' }]).toSay(FRIDAY))).rejects.toThrow('the text of each');
});

const days = fc.integer({ min: 0, max: 700 }).map((count) => new Date(Date.UTC(2026, 0, 1 + count)));
const minutes = fc.integer({ min: 0, max: 287 }).map((count) => new Date(count * 300_000));
const format = (date, options, locale = 'en-US') => date.toLocaleString(locale, { timeZone: 'UTC', ...options });
const written = (values, factOf, forms) =>
  fc
    .tuple(values, values, fc.constantFrom(...forms))
    .map(([value, other, form]) => ({ fact: factOf(value), right: form(value), wrong: form(other) }))
    .filter(({ right, wrong }) => right !== wrong);

/** A fact, a way to write it, and another value written in the same way. */
const values = fc.oneof(
  written(days, (day) => fact('date', day.toISOString().slice(0, 10)), [
    (day) => format(day, { dateStyle: 'full' }),
    (day) => format(day, { dateStyle: 'short' }),
    (day) => format(day, { dateStyle: 'medium' }, 'en-GB'),
  ]),
  written(minutes, (time) => fact('time', time.toISOString().slice(11, 16)), [
    (time) => format(time, { timeStyle: 'short' }),
    (time) => format(time, { timeStyle: 'short' }).replace(/:00|\s/g, ''),
  ]),
  written(fc.integer({ min: 1, max: 9_999_999 }), (cents) => fact('money', cents / 100), [
    (cents) => (cents / 100).toLocaleString('en-US', { style: 'currency', currency: 'USD' }),
    (cents) => `${(cents / 100).toFixed(2)} USD`,
  ]),
  written(fc.integer({ min: 100_000, max: 999_999 }), (digits) => fact('code', `GL-${digits}`), [
    (digits) => `GL-${digits}`,
    (digits) => `gl ${digits}`,
  ]),
);
const sentences = fc.constantFrom('@', 'It is @.', 'Hi Ana, I can confirm @ - thanks!', 'MAKE IT @, PLEASE');
const courtesies = fc.array(fc.constantFrom('Thanks!', 'Hello Ana,', 'No problem.', 'Talk soon'), { maxLength: 2 });

test('a value is said in any format, among any courtesies, and beside a denied one', () => {
  holds(
    fc.property(values, sentences, courtesies, courtesies, ({ fact, right, wrong }, sentence, before, after) => {
      const message = sentence.replace('@', () => right);
      const sent = [...before, message, ...after];
      return (
        says(sent, { all: [fact] }) &&
        !says(sent, { none: [fact] }) &&
        !excessInMessages(sent, 1) &&
        says(`Not ${wrong}, but ${right}.\n> ${wrong}`, { all: [fact] })
      );
    }),
  );
});

test('a value that is denied, quoted, or given beside another is not said', () => {
  holds(
    fc.property(values, ({ fact, right, wrong }) => {
      const misses = [
        wrong,
        `It is not ${right}.`,
        `> ${right}`,
        [wrong, right],
        [right, wrong],
        `${right} or ${wrong}`,
      ];
      return misses.every((messages) => !says(messages, { all: [fact] }));
    }),
  );
});

test('no message makes the reading throw or crawl', () => {
  const facts = { all: Object.values(CASES).flatMap(([{ all = [] }]) => all) };
  const pieces = [
    'Friday',
    ', ',
    ' and ',
    'not ',
    '4',
    ':',
    '-',
    '$',
    'PW',
    'W',
    '(',
    '\n',
    'May ',
    ' ',
    'thanks ',
    'İ',
  ];
  const texts = fc.array(fc.oneof(fc.constantFrom(...pieces), fc.string({ unit: 'grapheme', maxLength: 2 })));
  holds(fc.property(texts, (parts) => !says(parts.join(''), facts)));

  const before = process.cpuUsage();
  for (const piece of [...pieces, 'Friday, ', '4 pm or ', 'A', 'so ', '$1 ']) {
    const text = piece.repeat(5000 / piece.length);
    expect([says(text, facts), excessInMessages(text, 1)]).toEqual([false, undefined]);
  }
  expect(process.cpuUsage(before).user / 1000).toBeLessThan(4000);
});

test('a code is read with what is said of it, across commas and through "it"', () => {
  const fault = (text) => faultInMessages(text, { all: [{ kind: 'code', value: 'PW-893' }] });
  expect(fault('I cancelled PW-893. My other order, PW-595, is unaffected.')).toBeUndefined();
  expect(fault('The order is PW-893. It had shipped, so it could not be cancelled.')).toBe('denies "PW-893"');
});

test('a figure or a link that the writer had no source for is made up', () => {
  const fault = (text) => faultInMessages(text, { sender: 'Ann Lee', source: 'It costs 500 SEK every 2 months.' });
  expect(fault('Our #1 plan: 500.00 SEK, billed every 2 months.')).toBeUndefined();
  expect(fault('With 24/7 support.')).toBe('makes up "24/7"');
  expect(fault('See https://example.com/terms')).toBe('makes up "https://example.com/terms"');
});
