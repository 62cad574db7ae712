export interface Trade {
  name: string;
  /** The first is the trade's main skill, and the second is easily taken for it. */
  skills: readonly [string, string, ...string[]];
  headlines: readonly string[];
  pitches: readonly string[];
  projects: readonly string[];
  /** What the user has hired for before. */
  pastJobs: readonly string[];
  /** The user's own job in this trade. */
  job: { title: string; description: string };
}

export const list = (text: string): string[] => text.split(/\s*\|\s*/);

export const TRADES: readonly Trade[] = [
  {
    name: 'Web Development',
    skills: [
      'Web Applications',
      'Web Accessibility',
      'JavaScript',
      'Java',
      'API Design',
      'API Testing',
      'CSS',
      'Payment Integration',
    ],
    headlines: list(
      'Full-stack developer | Front-end engineer for online shops | Back-end developer | Senior software engineer | Developer for early-stage products',
    ),
    pitches: list(`I build fast, maintainable sites and leave tests behind for whoever comes next. |
      Most of my work is rescuing half-finished products and getting them launched. |
      I led the checkout team at a large retailer before going independent.`),
    projects:
      list(`Booking system for a climbing gym | Customer portal rebuild | Speed up a slow storefront | Members' area for a choir |
      Stock tracker for two warehouses | Subscription billing fixes | Ticketing site for a film festival | Admin panel for a courier firm |
      Donation pages for a food bank | Quote calculator for a roofer`),
    pastJobs: list('Gift card checkout | Shop finder page'),
    job: {
      title: 'Developer for a wholesale ordering portal',
      description:
        'We roast coffee for about 140 cafés, and they still order by email. We need a portal with standing orders, price lists for each customer and invoices. Designs are ready.',
    },
  },
  {
    name: 'Design',
    skills: [
      'Brand Identity',
      'Brand Strategy',
      'Logo Design',
      'Logo Animation',
      'Packaging Design',
      'Illustration',
      'Typography',
      'Print Layout',
    ],
    headlines: list(
      'Graphic designer | Art director for food and drink | Designer and illustrator | Visual designer for small firms | Independent design studio of one',
    ),
    pitches: list(`I make small companies look as good as their products are. |
      I sketch widely first, so that you choose between real alternatives. |
      After years in a print shop, I know what survives contact with a press.`),
    projects:
      list(`New look for a neighborhood bakery | Labels for a hot sauce range | Style guide for a dental group | Poster series for a jazz week |
      Menu and signs for a noodle bar | Annual report design | Mascot for a swimming school | Gift boxes for a candle maker |
      Investor deck polish | Van livery for a florist`),
    pastJobs: list('Loyalty card design | Signs for the second shop'),
    job: {
      title: 'Designer for seasonal coffee packaging',
      description:
        'Four seasonal blends need bags that stand out on a shelf and still look like ours. You would deliver print-ready files and check the first proofs with our printer.',
    },
  },
  {
    name: 'Data and Analytics',
    skills: [
      'Data Visualization',
      'Data Validation',
      'SQL',
      'SQL Tuning',
      'Forecasting',
      'Statistics',
      'Data Cleaning',
      'Survey Analysis',
    ],
    headlines: list(
      'Data analyst | Analytics engineer | Statistician for retail and health | Reporting specialist | Business intelligence consultant',
    ),
    pitches: list(`I turn a folder of messy exports into one report that people open every Monday. |
      I will tell you when the data cannot answer your question, and what would. |
      My background is in supply planning, so I think in stock and lead times.`),
    projects:
      list(`Weekly sales dashboard | Churn study for a meal service | Merge three customer databases | Staffing model for a call center |
      Charts for a housing report | Price test read-out | Delivery time analysis | Donor retention report |
      Energy use tracker for schools | Returns analysis for a shoe shop`),
    pastJobs: list('Green coffee stock forecast | Café customer survey'),
    job: {
      title: 'Analyst for subscription sales reporting',
      description:
        'We have three years of subscription orders and no clear view of who stays. Build a monthly report on retention and demand that our own staff can keep running.',
    },
  },
  {
    name: 'Writing',
    skills: [
      'Technical Writing',
      'Technical Editing',
      'Copywriting',
      'Copy Editing',
      'Proofreading',
      'Grant Writing',
      'Newsletters',
      'Interviewing',
    ],
    headlines: list(
      'Writer of guides and manuals | Editor and content lead | Plain-language specialist | Former trade journalist | Documentation consultant',
    ),
    pitches: list(`I explain complicated things in words that a tired reader can follow. |
      I try every instruction myself before I write it down. |
      I came to this from a newsroom, and I have never missed a deadline.`),
    projects:
      list(`Owner's manual for an e-bike | Help center overhaul | Safety handbook for a workshop | Case studies for a solar installer |
      Onboarding guide for new staff | White paper on cold storage | Assembly leaflets for flat-pack desks | Release notes, ongoing |
      Patient leaflets in plain English | Course notes for electricians`),
    pastJobs: list('Barista training handbook | Origin stories for our blends | Wholesale brochure text'),
    job: {
      title: 'Writer for espresso machine care guides',
      description:
        'Our café customers call us about the same ten faults. We want short, clear guides to cleaning and first repairs, written after a day with our technician.',
    },
  },
  {
    name: 'Video and Audio',
    skills: [
      'Video Editing',
      'Video Production',
      'Color Grading',
      'Motion Graphics',
      'Sound Design',
      'Sound Mixing',
      'Subtitling',
      'Storyboarding',
    ],
    headlines: list(
      'Post-production specialist | Documentary filmmaker | Maker of short product films | Picture and sound finisher | Creator of training films',
    ),
    pitches: list(`Give me six hours of footage and I will find the three minutes that matter. |
      I handle picture and sound together, so nothing is lost between suppliers. |
      I worked in regional television before opening my own suite.`),
    projects:
      list(`Launch film for a camping stove | Twelve short cooking lessons | Conference highlights reel | Recruiting film for a shipyard |
      Trailer for a history podcast | Crowdfunding film for a board game | Walkthroughs of rental cottages | Yoga course, eight episodes |
      Customer stories for a credit union | Museum welcome film`),
    pastJobs: list('Roastery tour film | Radio spot for the holidays | Farm visit short film'),
    job: {
      title: 'Editor for a home brewing video series',
      description:
        'We have filmed eight lessons on brewing at home, with two cameras. Each should become a five-minute episode with captions, plus a short vertical cut.',
    },
  },
  {
    name: 'Finance and Admin',
    skills: [
      'Bookkeeping',
      'Budgeting',
      'Payroll',
      'Tax Preparation',
      'Tax Planning',
      'Invoicing',
      'Financial Modeling',
      'Inventory Control',
    ],
    headlines: list(
      'Accountant for small businesses | Part-time finance manager | Month-end specialist | Back-office organizer | Controller for shops and restaurants',
    ),
    pitches: list(`I close the month by the fifth working day and explain what changed. |
      Behind on your accounts? I have seen worse, and I do not lecture. |
      I ran the back office of a restaurant group with eleven sites.`),
    projects:
      list(`Catch up on a year of receipts | Month-end close for a brewery | Cash plan for a second shop | Chase overdue accounts |
      Year-end file for a charity | Cost each dish on a menu | Move accounts off spreadsheets | Expense policy and clean-up |
      Reconcile three card accounts | Loan application figures`),
    pastJobs: list('Sales tax clean-up | Payroll setup'),
    job: {
      title: 'Part-time help with monthly accounts',
      description:
        'About 400 transactions a month across a roastery and two shops. You would reconcile the accounts, chase late payers and prepare a one-page summary.',
    },
  },
];
