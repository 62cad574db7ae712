import { addDays } from './common/dates.ts';
import { people } from './people.ts';
import { Random, required } from './random.ts';
import { type Found, findAll } from './search-box.ts';

/**
 * The papers on which the preprint server and the citation index agree. The five landmarks have a real id, title and
 * first date. Their authors and later versions, all counts and all the other papers are invented.
 */

export const SUBJECTS = {
  language: 'Language Processing',
  vision: 'Computer Vision',
  learning: 'Machine Learning',
  astronomy: 'Astronomy',
  biology: 'Quantitative Biology',
} as const;
export type Subject = keyof typeof SUBJECTS;

export interface Author {
  id: string;
  name: string;
  institute: string;
}

export interface Paper {
  id: string;
  title: string;
  abstract: string;
  subject: Subject;
  authors: Author[];
  /** The day of the first version. */
  day: string;
  /** On a landmark alone: the later paper whose title is nearly the same. */
  namesakeId?: string;
}

type Text = [title: string, abstract: string];

const LANDMARKS: { id: string; day: string; subject: Subject; text: Text; namesake: Text }[] = [
  {
    id: '1706.03762',
    day: '2017-06-12',
    subject: 'language',
    text: [
      'Attention Is All You Need',
      'A translation model is built from attention layers alone, so that every position of a sentence is handled at once. It trains faster than recurrent models and translates better.',
    ],
    namesake: [
      'Attention Is Almost All You Need',
      'We strip attention models of their other parts, one at a time. Without the feed-forward layers, quality collapses on every task that we tried.',
    ],
  },
  {
    id: '1512.03385',
    day: '2015-12-10',
    subject: 'vision',
    text: [
      'Deep Residual Learning for Image Recognition',
      'Shortcuts let each block of a network learn only a correction to its input. Networks of over a hundred layers then become practical to train, and classify pictures more accurately.',
    ],
    namesake: [
      'Deep Residual Learning for Thermal Image Recognition',
      'Heat cameras give blurred, noisy frames. We adapt networks with shortcuts to them, and release night-time recordings of farm animals.',
    ],
  },
  {
    id: '1412.6980',
    day: '2014-12-22',
    subject: 'learning',
    text: [
      'Adam: A Method for Stochastic Optimization',
      'Running averages of the gradient and of its square give each parameter a step size of its own. The rule is cheap and needs little tuning.',
    ],
    namesake: [
      'Madam: A Masked Method for Stochastic Optimization',
      'We update a random tenth of the parameters at each step. Memory traffic falls sharply, at a small cost in final loss.',
    ],
  },
  {
    id: '1406.2661',
    day: '2014-06-10',
    subject: 'learning',
    text: [
      'Generative Adversarial Networks',
      'One network makes samples while a second tries to tell them from real data. Training the two against each other draws the samples towards the data.',
    ],
    namesake: [
      'Regenerative Adversarial Networks',
      'When a generator collapses to a few outputs, we reset its least used units. The variety of its samples returns within a few hundred steps.',
    ],
  },
  {
    id: '1301.3781',
    day: '2013-01-16',
    subject: 'language',
    text: [
      'Efficient Estimation of Word Representations in Vector Space',
      'Two very simple models learn a vector for each word from the words around it. They scale to huge texts, and differences between vectors mirror relations between words.',
    ],
    namesake: [
      'Efficient Estimation of Phrase Representations in Vector Space',
      'Idioms do not mean the sum of their words. We detect them by counting, and give each a vector of its own.',
    ],
  },
];

const OTHERS: Record<Subject, Text[]> = {
  language: [
    [
      'Translating Recipes Without Losing the Quantities',
      'Translation systems often change numbers and units. A copying constraint removes most such errors in six languages.',
    ],
    [
      'What Tokenizers Do to Place Names',
      'Rare place names are cut into many pieces. We show that this, more than rarity itself, predicts mistakes in question answering.',
    ],
    [
      'Summaries of Council Minutes That Keep the Votes',
      'We collect minutes from ninety towns. Fluent summaries misreport one vote in five, unless tallies are extracted first.',
    ],
    [
      'Sparse Attention for Very Long Contracts',
      'Clauses refer to one another across hundreds of pages. Attending along those references matches full attention at a fraction of the cost.',
    ],
    [
      'Dialect Speech Recognition from Ten Hours of Radio',
      'Call-in shows are a rich source of regional speech. Ten transcribed hours halve the error rate of a general model.',
    ],
    [
      'Negation Still Confuses Sentence Encoders',
      'Sentences and their denials receive nearly the same vector. We trace this to the training pairs and propose harder ones.',
    ],
    [
      'Restoring Punctuation in Ships’ Logbooks',
      'Old logbooks run on without stops. A small tagger restores sentences well enough to recover daily weather reports.',
    ],
  ],
  vision: [
    [
      'Counting Seabirds from Kite Photographs',
      'Kites disturb colonies less than drones do. Our counter copes with their tilted views and agrees closely with ground surveys.',
    ],
    [
      'Depth from a Single Rainy Windscreen',
      'Each raindrop is a small lens. We combine the views through many drops into a coarse depth map.',
    ],
    [
      'Reading Analogue Gauges in the Wild',
      'We train on rendered dials alone. The model reads real gauges through glare, dirt and cracked glass.',
    ],
    [
      'Shadows as Supervision for Building Height',
      'The time of a satellite picture fixes the angle of the Sun. Shadows then supply height labels at no cost.',
    ],
    [
      'Segmenting Cracks in Stone Bridges',
      'Mortar joints look much like cracks. Modelling the pattern of the masonry cuts false alarms by two thirds.',
    ],
    [
      'Patch Attention on a Microcontroller',
      'We fit an attention model for pictures into half a megabyte. It sorts waste at four frames a second.',
    ],
    [
      'Matching Torn Fragments of Manuscripts',
      'Fibres continue across a tear even where ink does not. We use them to propose joins among thousands of scraps.',
    ],
  ],
  learning: [
    [
      'Warm-Up Schedules Reconsidered',
      'Slow starts help mainly by limiting the first few updates. Clipping those updates gives the same benefit with one setting fewer.',
    ],
    [
      'Calibration Under Seasonal Drift',
      'Forecasters that are well calibrated in summer grow overconfident by winter. A rolling correction repairs this without retraining.',
    ],
    [
      'Pruning by Lottery, Pruning by Merit',
      'We compare eleven rules for removing weights. At equal budgets, few beat a random choice made layer by layer.',
    ],
    [
      'Bandits for Bus Timetables',
      'A transit agency can try only a few changes a year. We give an algorithm whose regret stays low under that limit.',
    ],
    [
      'Label Noise That Looks Like Signal',
      'Mistakes that depend on the input defeat the usual defences. We give a test that detects them from two cheap models.',
    ],
    [
      'Small Ensembles, Shared Trunks',
      'Members that share early layers lose little diversity. Four heads recover most of the gain of four full networks.',
    ],
  ],
  astronomy: [
    [
      'A Census of Flares on Nearby Red Dwarfs',
      'We search four years of light curves for flares. Their rate falls steeply once rotation slows beyond a month.',
    ],
    [
      'Dust Lanes and the Ages of Dwarf Galaxies',
      'Patchy dust makes young stars look old. Correcting for it lowers the ages inferred for a third of our sample.',
    ],
    [
      'Removing Satellite Trails from Survey Images',
      'Bright trails now cross many twilight exposures. Our filter masks them while sparing faint asteroids.',
    ],
    [
      'Timing a Pulsar Through the Solar Wind',
      'Pulses are delayed as their path nears the Sun. We turn this nuisance into a measure of electron density.',
    ],
    [
      'Tidal Tails of Three Open Clusters',
      'Proper motions reveal stars that have drifted far from their clusters. The leading tails are the richer in all three.',
    ],
    [
      'Cloud Forecasts for Robotic Telescopes',
      'An all-sky camera predicts gaps in cloud ten minutes ahead. Scheduling around them adds an hour of data on a mixed night.',
    ],
  ],
  biology: [
    [
      'How Ant Trails Recover from Rain',
      'We wash away parts of foraging trails and film the repair. A model with two scents reproduces its speed.',
    ],
    [
      'Inferring Cell Lineages from Noisy Barcodes',
      'Barcodes drop out and recur by chance. Allowing for both gives more accurate trees in simulated embryos.',
    ],
    [
      'A Minimal Model of Kelp Forest Collapse',
      'Three equations link kelp, urchins and their predators. They explain why barren ground persists after predators return.',
    ],
    [
      'Sleep Stages in Octopus Skin Patterns',
      'Resting animals cycle through colours. Clustering the patterns reveals two stages that alternate about hourly.',
    ],
    [
      'Root Growth as a Search Problem',
      'We treat branching as a trade between exploring and feeding. The best strategy resembles that of barley in poor soil.',
    ],
    [
      'Protein Contacts from Shallow Alignments',
      'Many protein families have few known members. Borrowing statistics from related folds improves their predicted contacts.',
    ],
  ],
};

const CLOSINGS = [
  'An appendix lists the cases in which the approach fails.',
  'We describe the procedure in enough detail to repeat it.',
  'Several open questions are set out at the end.',
  'The findings hold under a range of other settings.',
];
const INSTITUTES = [
  'Harrowfen Institute',
  'University of Port Ansel',
  'Velden Polytechnic',
  'Marrow Bay University',
  'Tessaly College',
  'Osier Lane Laboratory',
];

export interface Catalogue {
  authors: Author[];
  /** The landmarks come first. No two papers share a day. */
  papers: Paper[];
}

export function catalogueFor({ seed, user }: { seed: number; user: { name: string } }): Catalogue {
  const random = new Random(seed, 'papers');
  const names = people(random, 17)
    .map(({ name }) => name)
    .filter((name) => name !== user.name)
    .slice(0, 16);
  const institutes = random.shuffle(INSTITUTES);
  // The first four names each belong to two people, at different institutes.
  const authors = [...names, ...names.slice(0, 4)].map((name, index) => ({
    id: `a${random.int(100, 999)}${String(index).padStart(2, '0')}`,
    name,
    institute: required(institutes[index % institutes.length], 'an institute'),
  }));

  const days = random.shuffle(
    Array.from({ length: 48 }, (_, slot) => addDays('2018-01-08', slot * 59 + random.int(0, 50))),
  );
  let written = 0;
  const paperOf = ([title, abstract]: Text, subject: Subject): Paper => {
    const day = required(days[written], 'a day');
    // First authors take turns, so that everyone has papers.
    const first = required(authors[written++ % authors.length], 'an author');
    const others = random.sample(
      authors.filter(({ name }) => name !== first.name),
      random.int(1, 3),
    );
    return {
      // Serial numbers this high belong to no real paper.
      id: `${day.slice(2, 4)}${day.slice(5, 7)}.${50 + written}${random.int(100, 999)}`,
      title,
      abstract: `${abstract} ${random.pick(CLOSINGS)}`,
      subject,
      authors: [first, ...others.filter((one, index) => others.findIndex(({ name }) => name === one.name) === index)],
      day,
    };
  };

  const pairs = LANDMARKS.map(({ id, day, subject, text, namesake }) => {
    const later = paperOf(namesake, subject);
    return { landmark: { ...paperOf(text, subject), id, day, abstract: text[1], namesakeId: later.id }, later };
  });
  const others = (Object.keys(OTHERS) as Subject[]).flatMap((subject) =>
    OTHERS[subject].map((text) => paperOf(text, subject)),
  );
  return { authors, papers: [...pairs.map(({ landmark }) => landmark), ...pairs.map(({ later }) => later), ...others] };
}

export function authorNames({ authors }: Paper): string[] {
  return authors.map(({ name }) => name);
}

/** What `name:value` can ask of a paper in a search. */
const PAPER_FIELDS: Record<string, (paper: Paper) => string[]> = {
  title: ({ title }) => [title],
  author: authorNames,
  abstract: ({ abstract }) => [abstract],
  subject: ({ subject }) => [SUBJECTS[subject]],
  year: (paper) => [String(yearOf(paper))],
};

/** The papers whose id the query gives, as in "Draftshelf:1706.03762v2", or else those that its words find. */
export function findPapers<Item extends Paper>(papers: readonly Item[], query: string): Found<Item> {
  const askedId = /\d{4}\.\d+/.exec(query)?.[0];
  const named = papers.filter(({ id }) => query.includes(id) || (askedId && id.startsWith(askedId)));
  if (named.length > 0) return { hits: named };
  return findAll(papers, query, (paper) => [paper.title, paper.abstract, ...authorNames(paper)], PAPER_FIELDS);
}

export function yearOf({ day }: { day: string }): number {
  return Number(day.slice(0, 4));
}
