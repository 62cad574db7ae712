import type { Question } from '../model.ts';

/** In pairs that share a first word, so that each has a look-alike. */
export const COMPANIES = [
  'Brindlemoor Health',
  'Brindlemoor Labs',
  'Kelvara Robotics',
  'Kelvara Energy',
  'Tindrel Freight',
  'Tindrel Pay',
  'Oxbarrow Foods',
  'Oxbarrow Studio',
  'Quillfern Learning',
  'Quillfern Analytics',
];

export const CITIES = ['Austin, TX', 'Boston, MA', 'Chicago, IL', 'Denver, CO', 'Portland, OR', 'Seattle, WA'];
export const SCHOOLS = ['Aldermere College', 'Corvane Institute', 'Lake Ansel University', 'Wrenfield Polytechnic'];
export const WORKPLACES = ['On-site', 'Hybrid', 'Remote'];

export interface Trade {
  title: string;
  skills: [string, ...string[]];
  /** The low end of the pay range, in thousands of dollars. */
  pay: number;
  about: string;
  feats: string[];
  pitch: string;
  duties: string[];
}

export const TRADES: Trade[] = [
  {
    title: 'Product Manager',
    skills: ['Roadmapping', 'Customer interviews', 'Pricing', 'SQL'],
    pay: 128,
    about: 'I turn long lists of requests into short lists of things worth building.',
    feats: [
      'Took self-serve onboarding from a sketch to a third of new accounts.',
      'Retired two products and kept nine in ten of their customers.',
      'Ran discovery for the first mobile release.',
    ],
    pitch: 'own the tools that our largest customers open every morning',
    duties: ['Set and defend a quarterly plan', 'Talk to five customers a week', 'Measure what shipped, and say so'],
  },
  {
    title: 'Data Analyst',
    skills: ['SQL', 'Forecasting', 'Experiment design', 'Dashboards'],
    pay: 88,
    about: 'Happiest when two reports disagree and I get to find out why.',
    feats: [
      'Replaced forty spreadsheets with one weekly report that people read.',
      'Built the demand forecast that still sets the holiday rota.',
      'Traced a long-standing revenue gap to a time zone bug.',
    ],
    pitch: 'give our operating teams numbers they can plan around',
    duties: ['Maintain the core revenue models', 'Design and read experiments', 'Teach teams to query for themselves'],
  },
  {
    title: 'Backend Engineer',
    skills: ['Distributed systems', 'API design', 'Databases', 'Observability'],
    pay: 142,
    about: 'I build services that nobody has to think about at three in the morning.',
    feats: [
      'Moved billing to a new database with no downtime.',
      'Cut the slowest requests from four seconds to 300 ms.',
      'Wrote the scheduler behind every nightly job.',
    ],
    pitch: 'scale the services behind ordering and billing',
    duties: ['Design and run public APIs', 'Share a one-in-seven on-call rota', 'Review designs from nearby teams'],
  },
  {
    title: 'UX Researcher',
    skills: ['Usability testing', 'Field studies', 'Survey design', 'Accessibility'],
    pay: 108,
    about: 'I watch people use things, then bring the team along to watch too.',
    feats: [
      'Set up a panel of 300 customers, recruited in a week.',
      'Led field visits that reshaped the scheduling screen.',
      'Started monthly tests with screen reader users.',
    ],
    pitch: 'bring front-line staff into every design decision',
    duties: ['Plan and run studies end to end', 'Keep the findings library alive', 'Coach designers in interviewing'],
  },
  {
    title: 'Marketing Manager',
    skills: ['Campaign planning', 'Copywriting', 'Events', 'Attribution'],
    pay: 96,
    about: 'Plain words, small experiments and a soft spot for a good newsletter.',
    feats: [
      'Grew the newsletter from 2,000 to 31,000 readers.',
      'Launched in three new regions on a flat budget.',
      'Produced the first customer conference.',
    ],
    pitch: 'introduce two new product lines to the people who need them',
    duties: ['Run launches from brief to report', 'Manage a small agency budget', 'Write customer stories'],
  },
  {
    title: 'Operations Lead',
    skills: ['Process improvement', 'Vendor management', 'Scheduling', 'Safety'],
    pay: 102,
    about: 'I started on the night shift and still plan as if I had to work it.',
    feats: [
      'Opened a second site six weeks early.',
      'Halved late deliveries by redrawing the routes.',
      'Renegotiated the twelve largest supplier contracts.',
    ],
    pitch: 'keep a growing regional team running smoothly',
    duties: ['Lead four shift supervisors', 'Own supplier performance', 'Run the weekly operations review'],
  },
  {
    title: 'Financial Analyst',
    skills: ['Financial modeling', 'Budgeting', 'Variance analysis', 'Board reporting'],
    pay: 92,
    about: 'I like a model that a new colleague can follow without calling me.',
    feats: [
      'Shortened the monthly close from nine days to four.',
      'Built the model behind the second funding round.',
      'Introduced rolling forecasts in every department.',
    ],
    pitch: 'help department heads decide where the next dollar goes',
    duties: ['Prepare the monthly forecast', 'Explain variances in plain terms', 'Assess capital requests'],
  },
  {
    title: 'Security Engineer',
    skills: ['Threat modeling', 'Incident response', 'Identity', 'Code review'],
    pay: 148,
    about: 'My aim is to make the safe way the easy way.',
    feats: [
      'Rolled out hardware keys to 900 staff.',
      'Led the first outside audit, with no major findings.',
      'Started a security champion in each team.',
    ],
    pitch: 'protect the data that our customers trust us with',
    duties: ['Review designs before they are built', 'Lead incident drills', 'Automate access reviews'],
  },
];

export const RECRUITING: Pick<Trade, 'title' | 'skills' | 'about' | 'feats'> = {
  title: 'Talent Partner',
  skills: ['Sourcing', 'Structured interviews', 'Offers', 'Onboarding'],
  about: 'Every candidate hears back from me, whatever the news.',
  feats: ['Hired 46 people in a year.', 'Cut time to offer to eighteen days.', 'Started a paid apprenticeship.'],
};

export const ASIDES = [
  'Off the clock I restore old bicycles.',
  'I mentor career changers on Thursday evenings.',
  'Always glad to compare notes over coffee.',
  'Weekends belong to the community garden.',
  'Slow runner, fast reader.',
];

export function questionsOn(skill: string): Question[] {
  return [
    { id: 'years', label: `How many years of work experience do you have with ${skill}?` },
    { id: 'authorized', label: 'Are you authorized to work in the United States?', options: ['Yes', 'No'] },
    { id: 'sponsorship', label: 'Will you need visa sponsorship, now or later?', options: ['Yes', 'No'] },
    {
      id: 'notice',
      label: 'How much notice must you give?',
      options: ['None', '2 weeks', '3 weeks', '1 month', '2 months'],
    },
  ];
}
