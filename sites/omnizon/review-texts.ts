import type { KindId } from './model.ts';

/** Each is a headline and a body, parted by a bar. */
export interface Opinions {
  praise: string[];
  gripes: string[];
}

export const GENERAL: Opinions = {
  praise: [
    'Second one I have bought|My daughter took the first to college and I missed it within a week.',
    'Better than I expected|I was wary at this price, but four months in it still looks new.',
    'Good gift|Got it for my brother, who likes nothing. He asked where it came from.',
    'Does the job|Nothing fancy. Came a day early, in a box without a scrap of plastic.',
    'Helpful seller|Mine had a scuff out of the box. One message and a new one was on its way.',
    'Color is true to the picture|I dithered between two for days and am glad I went with this one.',
  ],
  gripes: [
    'Fine, but overpriced|It is okay. I saw nearly the same thing at the market for a good deal less.',
    'Clearly a return|The seal was cut and there was a stranger’s packing slip inside.',
    'Not like the old version|I had the earlier one for five years. This feels cheaper in every way.',
    'Support never wrote back|Two emails in three weeks about the warranty. Still waiting.',
  ],
};

export const BY_KIND: Record<KindId, Opinions> = {
  hub: {
    praise: [
      'One cable at last|Monitor, keyboard and charger all run through it. My desk looks civilized.',
      'Quick with photos|Copied a full wedding shoot while I made coffee, with no dropouts.',
      'Lives in my work bag|It has rescued me in three conference rooms so far.',
    ],
    gripes: [
      'Runs hot|After an hour with a screen attached I can barely hold it.',
      'Screen flickers|The monitor blinks off whenever I plug in a drive.',
      'Ports too close together|A thumb drive blocks the socket next to it.',
    ],
  },
  kettle: {
    praise: [
      'Quick and quiet|Two mugs in about ninety seconds, and it does not wake the baby.',
      'Pours cleanly|No dribble down the side, even when it is full.',
      'Easy to descale|We have very hard water. My whole hand fits inside to wipe it.',
    ],
    gripes: [
      'Lid sticks|It takes two hands to open, and then the steam gets your knuckles.',
      'Odd taste|Boiled and dumped it ten times and my tea still tastes of rubber.',
      'Leaks at the base|Found a puddle on the counter in the second month.',
    ],
  },
  lamp: {
    praise: [
      'Easy on the eyes|I grade papers until late, and the headaches have stopped.',
      'Stays where you put it|The joints are firm and have not drooped at all.',
      'Great for sewing|I can finally tell navy thread from black.',
    ],
    gripes: [
      'Faint buzz|On the low setting it hums, and now I cannot unhear it.',
      'Tips over|Pull the head all the way out and the base lifts off the desk.',
      'Fussy switch|It takes three or four taps to turn on.',
    ],
  },
  headphones: {
    praise: [
      'Survived a long flight|Eleven hours, no sore ears, and plenty of battery left.',
      'Clear on calls|My team says I no longer sound as if I were in a stairwell.',
      'Comfortable with glasses|The pads are soft enough that the frames do not dig in.',
    ],
    gripes: [
      'Too tight|They clamp hard. I have to take them off after half an hour.',
      'Hinge cracked|The left side split although I always put them away with care.',
      'Keeps cutting out|With the phone in my back pocket the music stutters at every crossing.',
    ],
  },
  speaker: {
    praise: [
      'Fills the yard|Loud enough for a cookout of twenty, with no rattle.',
      'Lasted the whole trip|Three evenings at the campsite on one charge.',
      'Voices are crisp|I mostly play podcasts while cooking and can hear them over the fan.',
    ],
    gripes: [
      'That startup chime|It is deafening and there is no way to turn it off.',
      'Muddy sound|All thump. Anything with a piano sounds as if it were next door.',
      'Will not charge|The socket came loose after six weeks.',
    ],
  },
  backpack: {
    praise: [
      'Ten days in Portugal|It was my only bag, and no airline gave it a second look.',
      'Pockets where you want them|I can reach my passport without taking it off.',
      'Carries well|Even fully loaded my shoulders were fine after a day on foot.',
    ],
    gripes: [
      'Zipper snags|It catches on the lining at the same corner every time.',
      'Strap is fraying|The stitching started to go on the second trip.',
      'Will not stand up|Set it down and it falls on its face.',
    ],
  },
  bottle: {
    praise: [
      'Ice the next morning|Left it in a hot car all afternoon and it was still rattling.',
      'No leaks|It rides next to my laptop every day, and never a drop.',
      'Tough|It fell down a flight of concrete steps and has one small dent.',
    ],
    gripes: [
      'Paint chips|The bottom edge was bare metal within a month.',
      'Hard to clean|The seal traps coffee and needs a toothpick to get out.',
      'Too wide for my car|It perches on top of the cup holder and topples at every turn.',
    ],
  },
  hoodie: {
    praise: [
      'I live in it|Still soft inside after a dozen washes.',
      'Sleeves are long enough|I am six foot two and my wrists are covered for once.',
      'Proper hood|It stays up in the wind and does not pull at the neck.',
    ],
    gripes: [
      'Shrank|I followed the label and it still lost two inches.',
      'Pills quickly|Under the arms it looked years old after three weeks.',
      'Sheds|Every shirt I wear under it comes out covered in fluff.',
    ],
  },
};
