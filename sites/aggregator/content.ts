export type LinkRow = [title: string, site: string, article: string, comment: string];

/** Each article counts something, and its author corrects the count in the discussion. */
export const COUNTED: { row: LinkRow; things: string }[] = [
  {
    things: 'flaky tests',
    row: [
      'What a year of flaky tests taught us',
      'greenbuild',
      'We logged every test that passed on a second try, and sorted the causes. Shared clocks came first, well ahead of the network.',
      'We banned sleeping in tests and half of ours went away overnight.',
    ],
  },
  {
    things: 'public clocks',
    row: [
      'I checked every public clock in my city',
      'slowwalks',
      'It took a bicycle, a radio watch and most of a spring. Church clocks beat bank clocks by a wide margin.',
      'The one at our station has been six minutes fast since I was at school.',
    ],
  },
  {
    things: 'floppy disks',
    row: [
      'Rescuing a school archive from floppy disks',
      'bitkeepers',
      'The boxes had spent thirty years above a boiler room. Reading the raw flux recovered nearly all of them.',
      'Clean the heads after every mouldy disk, or you will scratch the next one.',
    ],
  },
  {
    things: 'dead links',
    row: [
      'Link rot in ten years of my own bookmarks',
      'marginalia',
      'I fetched everything I had ever saved. Personal home pages outlived company blogs, which I had not expected.',
      'This is why I print anything that matters to a file on the day I read it.',
    ],
  },
  {
    things: 'cron jobs',
    row: [
      'An audit of the cron jobs nobody owned',
      'nightshift',
      'We switched them off one at a time and waited for complaints. Only the payroll export was missed.',
      'Wait for the end of the financial year before you celebrate.',
    ],
  },
];

/** Each was submitted long ago, and again this week by someone else. */
export const REPOSTED: LinkRow[] = [
  [
    'The lost art of the printed manual',
    'paperstack',
    'A good manual had an index, a theory of operation and a circuit diagram. It assumed that you would keep the machine.',
    'I learned to program from the ring binder that came with our family computer.',
  ],
  [
    'Why lifts wait where they do',
    'shaftworks',
    'An idle car is parked where the next call is likeliest. The lobby wins in the morning and the middle floors after lunch.',
    'Ours parks on the one floor that has been empty for two years.',
  ],
  [
    'A field guide to telephone poles',
    'streetwire',
    'Read a pole from the top down: power, then a safety gap, then everything that talks.',
    'I can no longer go for a walk without looking up.',
  ],
  [
    'How tide tables were computed with brass',
    'gearmath',
    'One pulley stood for each pull of the sun and moon, and a single wire added them up.',
    'It is a Fourier series that you can oil.',
  ],
  [
    'Plain text will outlive your notes app',
    'longfile',
    'I have moved my notes six times. The only ones that arrived whole were those with no format at all.',
    'True until you need a photo of a whiteboard in there.',
  ],
];

export const LINKS: LinkRow[] = [
  [
    'A database in one file, explained page by page',
    'pagecache',
    'We start with an empty file and add a header, a tree and a journal. By the end it survives a pulled plug.',
    'The section on the journal is the clearest I have read.',
  ],
  [
    'Our office runs on a wind-up mail server',
    'tinyvolts',
    'A falling weight drives a small generator for nine hours. Whoever arrives first winds it.',
    'Finally, an outage that can be blamed on a late bus.',
  ],
  [
    'The compiler bug that only appeared on Tuesdays',
    'stacktales',
    'The build stamp held the name of the day, and its length moved a buffer across a page boundary.',
    'I would have guessed Wednesday, as the longest name.',
  ],
  [
    'Drawing subway maps with a constraint solver',
    'octilinear',
    'Lines may run in eight directions and labels may not touch. The solver finds layouts that a designer would only tidy.',
    'How does it cope with a ring line?',
  ],
  [
    'We moved our queue back into the database',
    'boringstack',
    'One table and a locking query replaced three services. Latency rose by four milliseconds and nobody noticed.',
    'Watch the dead rows. That is what caught us at scale.',
  ],
  [
    'A typeface for reading in the rain',
    'inktrap',
    'Drops on a screen act as lenses. Wide openings and uneven letter widths keep the words apart.',
    'I would buy this for my bicycle computer today.',
  ],
  [
    'Show Upwire: A spreadsheet that knows about units',
    'dimensional',
    'Add metres to seconds and the cell turns red. Currencies are units too, with a date attached.',
    'Temperatures are the real test. Is a difference in degrees its own unit?',
  ],
  [
    'What bees can teach a load balancer',
    'hivemind',
    'Foragers advertise a good field for longer than a poor one. Servers can do the same with spare capacity.',
    'This looks like weighted round robin with better marketing.',
  ],
  [
    'Sorting a million parcels with no computer',
    'beltline',
    'The depot used notched cards, gravity and colour. Its error rate was lower than that of its successor.',
    'My grandmother worked a line like this and still sorts her post by touch.',
  ],
  [
    'The case for slower release trains',
    'shipnotes',
    'Our customers are hospitals, and each release costs them a day of checks. We now ship twice a year.',
    'Deploying often and releasing rarely are not in conflict.',
  ],
  [
    'A weather station from a broken umbrella',
    'shedlab',
    'The ribs became an anemometer and the handle a mast. It agrees with the airport more often than it should.',
    'The rain gauge made from the canopy is a lovely joke.',
  ],
  [
    'Regular expressions as railway diagrams',
    'switchyard',
    'Each choice is a set of points and each repeat is a loop. Runaway backtracking becomes something you can see.',
    'I pasted in our address validator and got a marshalling yard.',
  ],
  [
    'Why your progress bar lies',
    'waitstate',
    'It counts files when it should count bytes, and neither predicts the final flush to disk.',
    'Show me the current step and I will forgive any estimate.',
  ],
  [
    'Notes from porting a game to a pocket calculator',
    'eightbits',
    'There is room for the map or the monsters, but not both. So the map is computed from the monsters.',
    'Using the spare display rows as memory made me laugh out loud.',
  ],
  [
    'A village built its own fibre network',
    'lastmile',
    'Farmers dug the trenches and a retired teacher learned to splice. It paid for itself in the sixth year.',
    'Permission to cross land is the hard part, and neighbours give it freely.',
  ],
  [
    'Undo is harder than it looks',
    'editorial',
    'A stack is enough for one person. With two people in a document, you must decide whose past to change.',
    'Selection is state too, and nearly everyone forgets to restore it.',
  ],
  [
    'Show Upwire: Sheet music from a hummed tune',
    'stavewise',
    'It runs on the device and forgives a wandering key. Rhythm is still the weak point.',
    'It transcribed my kettle as a rather good B flat.',
  ],
  [
    'The hidden cost of a leap second',
    'clockdrift',
    'We traced one extra second through billing, logs and locks. Three systems each counted it differently.',
    'Smearing works well until you talk to someone who does not smear.',
  ],
  [
    'Cooling a server room with a canal',
    'lowcarbonops',
    'A heat exchanger under the towpath does the work of four chillers. The ducks prefer our stretch in winter.',
    'What limit did the water authority put on the outflow temperature?',
  ],
  [
    'Error messages worth reading',
    'plainwords',
    'Say what happened, what it means and what to try. Leave out the apology.',
    'And give it a code that I can search for, please.',
  ],
  [
    'A gentle introduction to Bloom filters',
    'maybeyes',
    'A few bits per key can tell you for certain that something is absent. We build one with coins on a table.',
    'The coin version finally made the false positives obvious to me.',
  ],
  [
    'I replaced my phone with a notebook for a month',
    'offgridish',
    'Maps were easy and tickets were not. The worst part was signing in to anything.',
    'Parking meters were what ended my own attempt.',
  ],
];

export const QUESTIONS: [title: string, text: string, comment: string][] = [
  [
    'How do you keep notes that you actually reread?',
    'I have years of notes and never open them. What changed that for you?',
    'A calendar entry on Fridays, to delete half of what I wrote that week.',
  ],
  [
    'What is the oldest code you still run?',
    'Mine is a label printer script from my first job. It has outlived four printers.',
    'A tide calculator that my father wrote. I only ever changed the year field.',
  ],
  [
    'Is it too late to learn electronics at fifty?',
    'I write software, and would like to make something that blinks. Where should I start?',
    'Start with a kit and a cheap meter. I began at sixty-one.',
  ],
  [
    'How does your team hand over on-call?',
    'Ours is a chat message that says good luck. I suspect that we can do better.',
    'Fifteen minutes, face to face, going through every alert of the week.',
  ],
  [
    'Which small tool saved you the most time?',
    'Not a platform, just something that you could write in an afternoon.',
    'A script that renames scans by the date printed on them.',
  ],
  [
    'How do you back up family photos?',
    'I want something that my relatives can restore without me.',
    'Two drives, plain folders, and a printed page that explains them.',
  ],
];

export const REMARKS = [
  'Worth reading to the end. The last paragraph changed my mind.',
  'I would like to see a follow-up in a year, once the novelty has worn off.',
  'Sent this to my team. We argued about the same thing last week.',
  'Short, specific and nothing to sign up for. More of this, please.',
  'I suspect that the answer depends a great deal on scale.',
  'I came for the title and lost my whole lunch break to this thread.',
];

export const REPLIES = [
  'That matches what I have seen, though it took me far longer to notice.',
  'Could you say more? I tried something similar and gave up.',
  'I am not sure that this holds in general, but it is a fair point here.',
  'Thanks, I had not thought of it that way.',
  'Same here, almost word for word.',
];

export const ABOUTS = [
  'Embedded software by day, allotment by evening.',
  'I look after databases for a ferry company.',
  'Retired maths teacher. Mostly here to read.',
  'Compilers, bread and long walks.',
  'Freelance. Ask me about old printers.',
];
