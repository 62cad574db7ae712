import type { Hobby } from './model.ts';

type Named = [name: string, about: string];
type Thread = [flair: string, title: string, text: string, reply: string];

export interface Topic {
  hobby: Hobby;
  main: Named;
  /** Larger than the main community, and so ahead of it in a search. */
  namesake: Named;
  /** The last two belong to the namesake. */
  threads: Thread[];
  /** What changes hands in the two swap communities. */
  goods: string[];
}

export const TOPICS: Topic[] = [
  {
    hobby: 'chess',
    main: ['Chess', 'Games, puzzles and study, from your first fork to your first title.'],
    namesake: ['Chess Club', 'For people who play over the board, and those who put out the chairs.'],
    threads: [
      [
        'Show and tell',
        'Won my first rook ending on purpose',
        'I built the bridge exactly as in the book, with forty seconds left.',
        'Now learn to defend it. That half comes up more often.',
      ],
      [
        'Question',
        'Why do I play worse after a win?',
        'Every good game is followed by a hung queen. Is it only me?',
        'Stand up and walk about between games. It is worth a hundred points.',
      ],
      [
        'Discussion',
        'Openings are overrated for most of us',
        'I went through fifty of my losses, and only three were decided before move twelve.',
        'True, but a familiar middlegame saves a lot of time on the clock.',
      ],
      [
        'Gear',
        'Ten years with a boxwood set',
        'One chipped knight, and the felt replaced twice. I would buy it again.',
        'The colour that boxwood takes on with age cannot be faked.',
      ],
      [
        'Question',
        'How do you pair an odd number of juniors?',
        'The child with the bye always looks crushed.',
        'Let them play the organiser, with queen odds.',
      ],
      [
        'Show and tell',
        'Our library night reached thirty boards',
        'We began with four people and one clock.',
        'Biscuits are the secret of every growing club.',
      ],
    ],
    goods: ['a wooden clock', 'a tournament board', 'six endgame books', 'a travel set'],
  },
  {
    hobby: 'pottery',
    main: ['Pottery', 'Throwing, hand building, glazing and opening the kiln with one eye shut.'],
    namesake: ['Pottery Studio', 'Running a shared studio: shelves, firings and whose sponge that is.'],
    threads: [
      [
        'Show and tell',
        'Six mugs that finally match',
        'It took forty attempts, and weighing every ball of clay.',
        'Keep the first attempt beside them. You will be glad of it.',
      ],
      [
        'Question',
        'Why do my bowls crack across the base?',
        'It is always an S shape, and always after the first firing.',
        'Compress the floor for longer, and dry them upside down.',
      ],
      [
        'Discussion',
        'In praise of plain white glaze',
        'Food looks better on it, and it hides none of the form.',
        'It hides none of my trimming either, sadly.',
      ],
      [
        'Gear',
        'A year on a kick wheel',
        'Quiet, slow and good for the left calf. Large pots are hard work.',
        'The silence is why I never went back to a motor.',
      ],
      [
        'Question',
        'How do you charge for kiln space?',
        'By weight seems unfair to those who make small, thick things.',
        'We use a measuring box, and nobody has argued since.',
      ],
      [
        'Show and tell',
        'Our new wall of test tiles',
        'Every studio glaze over every other, on both clays.',
        'That will save you a great many kiln shelves.',
      ],
    ],
    goods: ['a banding wheel', 'trimming tools', 'two kiln shelves', 'a bag of stoneware'],
  },
  {
    hobby: 'birding',
    main: ['Birding', 'Sightings, songs and help with small brown birds.'],
    namesake: ['Birding Trips', 'Routes, hides and ferry times, for birds far from home.'],
    threads: [
      [
        'Show and tell',
        'A kingfisher behind the bus depot',
        'Three years of river walks, and it was sitting on a shopping trolley.',
        'They keep to the same perches, so go back at the same hour.',
      ],
      [
        'Question',
        'What sings like a squeaky gate at dawn?',
        'Two notes, over and over, from the top of a birch.',
        'A great tit, nine times out of ten.',
      ],
      [
        'Discussion',
        'I stopped keeping a list',
        'I now watch sparrows for as long as I used to watch rarities.',
        'I kept the list, but limited it to my own street.',
      ],
      [
        'Gear',
        'A harness saved my neck',
        'It looks silly, and I can stay out for twice as long.',
        'It also stops the swinging when you climb a stile.',
      ],
      [
        'Question',
        'Is an estuary better on a rising tide?',
        'I have one morning there, and no car.',
        'Arrive two hours before high water and let the birds come to you.',
      ],
      [
        'Show and tell',
        'Four days among the puffins',
        'Fog for three of them. The fourth made up for it.',
        'Nobody ever warns you about the smell.',
      ],
    ],
    goods: ['a spotting scope', 'two field guides', 'a nest box', 'a light tripod'],
  },
  {
    hobby: 'sourdough',
    main: ['Sourdough', 'Flour, water, salt and a great deal of waiting.'],
    namesake: ['Sourdough Starters', 'Feeding, reviving and naming the thing in the jar.'],
    threads: [
      [
        'Show and tell',
        'My first loaf with a proper ear',
        'A colder dough and a shallower cut made all the difference.',
        'Now show us the inside.',
      ],
      [
        'Question',
        'Why is the bottom always gummy?',
        'The crust is dark and the top half is fine.',
        'Let it cool for two hours before you cut it.',
      ],
      [
        'Discussion',
        'Big holes make bad sandwiches',
        'I would like my butter to stay on the bread.',
        'A tin loaf is nothing to be ashamed of.',
      ],
      [
        'Gear',
        'Cast iron against a roasting tin',
        'I baked the same dough in both. My family could not tell them apart.',
        'The tin is far kinder to the wrists, too.',
      ],
      [
        'Question',
        'Is grey liquid on top a bad sign?',
        'It spent five weeks at the back of the fridge.',
        'It is only hungry. Pour that off and feed it twice.',
      ],
      [
        'Show and tell',
        'Dried, posted and alive again',
        'It crossed an ocean in an envelope, and doubled on day three.',
        'Everyone should keep a few flakes as a backup.',
      ],
    ],
    goods: ['two proving baskets', 'a hand mill', 'a baking stone', 'a sack of rye'],
  },
  {
    hobby: 'astronomy',
    main: ['Astronomy', 'Looking up from gardens, balconies and cold car parks.'],
    namesake: ['Astronomy Photos', 'Long exposures, and the longer evenings spent stacking them.'],
    threads: [
      [
        'Show and tell',
        'Showed my neighbour the rings of Saturn',
        'She checked the front of the tube for a sticker.',
        'That reaction never gets old.',
      ],
      [
        'Question',
        'Why does everything shimmer at first?',
        'The view settles after about an hour outside.',
        'Your mirror is still warm. Put it out before dinner.',
      ],
      [
        'Discussion',
        'Sketching made me see more',
        'Ten minutes on one crater shows detail that a glance never does.',
        'A soft pencil and a red torch are all it takes.',
      ],
      [
        'Gear',
        'My best upgrade was a chair',
        'Sitting still shows fainter things than any eyepiece that I own.',
        'Mine is an ironing stool, and I agree entirely.',
      ],
      [
        'Question',
        'Why are my corner stars stretched?',
        'The centre is sharp in every frame.',
        'Check the distance from the flattener to the sensor.',
      ],
      [
        'Show and tell',
        'Eleven hours on one nebula',
        'Gathered over five nights, between two chimneys.',
        'That is a lot of dust for a city sky.',
      ],
    ],
    goods: ['a wide eyepiece', 'a star atlas', 'a moon filter', 'a finder scope'],
  },
  {
    hobby: 'houseplants',
    main: ['Houseplants', 'Green things indoors, and how to keep them that way.'],
    namesake: ['Houseplants SOS', 'Yellow leaves, odd spots and things with too many legs.'],
    threads: [
      [
        'Show and tell',
        'My hoya flowered after seven years',
        'I had moved it to the stairs and forgotten about it.',
        'Leave the spur on. It will flower from there again.',
      ],
      [
        'Question',
        'What will live in a north-facing hall?',
        'There is one small window, and a draught.',
        'An aspidistra will outlive the house.',
      ],
      [
        'Discussion',
        'Watering by the calendar kills plants',
        'I lift each pot now, and water only the light ones.',
        'A wooden skewer works for those too heavy to lift.',
      ],
      [
        'Gear',
        'One winter under a grow lamp',
        'No leggy stems, and the bill barely moved.',
        'Put it on a timer and you can forget about it.',
      ],
      [
        'Question',
        'Fine webs under my palm leaves',
        'The fronds have gone pale and speckled.',
        'Spider mites. Shower it weekly, away from the others.',
      ],
      [
        'Show and tell',
        'Back from a single root',
        'I cut away the rot in autumn, and here is a new leaf.',
        'Damp moss and patience win again.',
      ],
    ],
    goods: ['rooted cuttings', 'five clay pots', 'a moss pole', 'a copper watering can'],
  },
];

export const REMARKS = [
  'Saving this for the weekend. Thanks for writing it up.',
  'I went through exactly the same thing last year.',
  'Posts like this are why I still read this place.',
  'Please come back and tell us how it goes.',
];

export const SWAP_TERMS = [
  'Well used and well looked after. Collection only.',
  'A duplicate gift, never opened. Happy to post it.',
  'I am moving house and short of room. Make me an offer in kind.',
];

export const SWAP_REPLIES = [
  'Is this still going? I could collect on Saturday.',
  'Next in line, if that falls through.',
];
