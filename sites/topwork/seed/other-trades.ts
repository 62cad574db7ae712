import { list, TRADES, type Trade } from './trades.ts';

/** Trades in which the user has no open job. `pastJobs` are closed, and each ended in a contract. */
export const OTHER_TRADES: readonly Omit<Trade, 'job'>[] = [
  {
    name: 'Marketing',
    skills: ['Paid Search', 'Paid Social', 'Press Outreach', 'Trade Shows', 'Loyalty Schemes', 'Influencer Outreach'],
    headlines: list('Growth marketer | Campaign planner for food brands | Publicist | Ads specialist for small shops'),
    pitches: list(`I spend small budgets carefully, and report what each dollar brought in. |
      I ran launches at a drinks company for six years. | I would rather test three ideas than argue about one.`),
    projects: list(`Launch of a hot sauce | Ads for a bike shop | Press week for a gallery | Stand at a garden fair |
      Referral scheme for a gym | Holiday push for a toy maker`),
    pastJobs: list(`Spring campaign for iced coffee | Autumn campaign for iced coffee | Press launch of the third shop |
      Stand at the hospitality fair | Ads for gift boxes | Ads for gift subscriptions`),
  },
  {
    name: 'Translation',
    skills: ['Spanish', 'Portuguese', 'French', 'Japanese', 'Korean', 'Interpreting'],
    headlines: list('Translator for food and farming | Certified translator | Conference interpreter | Localizer'),
    pitches: list(`I keep a glossary for each client, so that a term never changes halfway. |
      I grew up in two languages, and have worked in both since. | Every page is read by a second native speaker.`),
    projects: list(`Menu for a harbour restaurant | Tenancy papers | Museum wall texts | Manual for a tractor |
      Subtitles for a lecture series | Catalogue of a seed firm`),
    pastJobs: list(`Grower contracts into Spanish | Grower contracts into Portuguese | Bag labels into French |
      Bag labels into Japanese | Interpreter for a farm visit | Interpreter for a buyers’ visit`),
  },
  {
    name: 'Customer Care',
    skills: ['Live Chat', 'Phone Support', 'Returns Handling', 'Help Desk Setup', 'Order Tracking', 'Moderation'],
    headlines: list('Support agent | Help desk lead | Weekend and holiday cover | Community moderator'),
    pitches: list(`I answer as a person would, and pass on what keeps coming up. |
      I have cleared backlogs of thousands without a single form letter. | Evenings and weekends suit me.`),
    projects:
      list(`Holiday cover for a bookshop | Help desk for an app | Returns for a shoe brand | Forum for knitters |
      Phone line for a clinic | Backlog at a ticket seller`),
    pastJobs: list(`Holiday cover for the inbox | Summer cover for the inbox | Help desk setup | Weekend phone line |
      Lost parcel backlog | Chat for the web shop`),
  },
];

export const ALL_TRADES = [...TRADES, ...OTHER_TRADES];

export const SKILLS = ALL_TRADES.flatMap(({ skills }) => skills);

/** What people call those of a trade, for a search that no profile's own words answer. */
export const ROLE_WORDS: Readonly<Record<string, string>> = {
  'Web Development': 'developer programmer engineer website',
  Design: 'designer artist',
  'Data and Analytics': 'analyst scientist',
  Writing: 'writer copywriter editor proofreader',
  'Video and Audio': 'editor videographer producer',
  'Finance and Admin': 'accountant bookkeeper assistant',
  Marketing: 'marketer advertising',
  Translation: 'translator interpreter',
  'Customer Care': 'support service agent',
};
