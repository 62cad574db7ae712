export const PLACES = [
  { country: 'Canada', cities: ['Halifax', 'Toronto', 'Calgary'] },
  { country: 'Germany', cities: ['Leipzig', 'Hamburg', 'Cologne'] },
  { country: 'India', cities: ['Pune', 'Kochi', 'Jaipur'] },
  { country: 'Kenya', cities: ['Nairobi', 'Mombasa'] },
  { country: 'Mexico', cities: ['Guadalajara', 'Puebla'] },
  { country: 'Poland', cities: ['Gdańsk', 'Kraków'] },
  { country: 'Portugal', cities: ['Porto', 'Lisbon', 'Braga'] },
  { country: 'United States', cities: ['Denver', 'Raleigh', 'Tacoma'] },
];

export const CLIENTS = [
  'Alderwick Supply',
  'Brambleton Works',
  'Corvane Group',
  'Dunmarrow Partners',
  'Eastwhistle Trading',
  'Fennick Yard',
  'Gullhaven Collective',
  'Hollowmere Studio',
  'Ivelstone Ventures',
  'Juniper Tallis',
  'Kestwick House',
  'Larkmoor Services',
  'Mossbright Labs',
  'Nettlecombe Goods',
];

export const HABITS = [
  'You get a short written update every Friday.',
  'I take on two clients at a time, never more.',
  'I usually reply within a few hours on weekdays.',
  'I like to begin with a small paid trial.',
  'My afternoons overlap with US office hours.',
  'Most of my clients have stayed for over a year.',
];

export const PRAISE = [
  'Asked the right questions at the start, and we hardly needed a second round.',
  'Delivered two days early. We have already booked the next piece of work.',
  'Our brief was vague, and the result was still just what we had hoped for.',
  'Calm, organized and honest about what would not fit the budget.',
  'Spotted a problem that we had missed for months and fixed it without fuss.',
  'Good work throughout. The time difference slowed feedback a little.',
  'The handover notes were so clear that our intern took it from there.',
  'Not the cheapest quote we had, but worth every dollar.',
  'Patient with a committee of five who could not agree on anything.',
  'Picked up where someone else had left off and finished in three weeks.',
  'Took criticism well and came back with something better each time.',
];

export const COMPLAINTS = [
  'The result was fine, but it came nine days late and we had to ask for updates.',
  'Skilled, though clearly busy with other clients. We needed three rounds of corrections.',
  'We understood the scope differently, and the final bill was above the estimate.',
  'A strong start, then a quiet fortnight. We finished the last part ourselves.',
];

export const LETTER_ENDS = [
  'I can start next week, with about 20 hours free.',
  'Could you share what you have so far? I would come back with a plan in two days.',
  'Happy to send samples of similar work, or to talk it through on a call.',
  'My bid includes two rounds of changes.',
  'I am finishing another contract and would be free from the middle of the month.',
  'I drink a great deal of coffee, so I count this as field experience.',
];

export const BRIEF_ENDS = [
  'A previous supplier left it half done, so expect some tidying first.',
  'You would work directly with the owner, who answers quickly.',
  'Please send two examples of similar work with your proposal.',
  'All the source material is ready, and the deadline is firm.',
  'If it goes well, there is more work to follow in the autumn.',
  'We prefer written updates to meetings.',
];
