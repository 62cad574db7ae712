import { addDays, people, type Random, type SeedContext } from '../kit/index.ts';
import { REMARKS, SWAP_REPLIES, SWAP_TERMS, TOPICS } from './content.ts';
import type { Community, Hobby, State, Writing } from './model.ts';

const HELP_FLAIRS = ['Advice', 'Help wanted', 'Workbench', 'Second opinion'];

export function seed({ random, today, user }: SeedContext): State {
  const authors = people(random, 24).map(({ firstName }) => `${firstName.toLowerCase()}${random.int(10, 99)}`);
  const state: State = { me: user.name.toLowerCase().replace(' ', '_'), communities: [], posts: [], comments: [] };

  const found = (hobby: Hobby, name: string, about: string, hundreds: number, more: Partial<Community>): string => {
    const id = name.toLowerCase().replaceAll(' ', '');
    // Never near a round number, so that the size in a list does not give it away.
    const members = hundreds * 100 + random.int(11, 88);
    const founded = addDays(today, -random.int(700, 4000));
    const basics = { id, name, hobby, about, members, online: random.int(12, 40 + hundreds), founded };
    state.communities.push({ ...basics, closed: false, joined: false, ...customs(random), ...more });
    return id;
  };
  const writing = (id: string, text: string, hoursOld: number, best: number, notBy = ''): Writing => {
    const author = random.pick(authors.filter((one) => one !== notBy));
    return { id, author, text, hoursOld, score: random.int(2, best), vote: 0 };
  };
  const post = (communityId: string, flair: string, title: string, text: string, replies: string[]): void => {
    const made = writing(`p${state.posts.length + 101}`, text, random.int(3, 120), flair === 'Offer' ? 30 : 900);
    state.posts.push({ ...made, communityId, flair, title });
    for (const reply of replies) {
      const id = `c${state.comments.length + 101}`;
      state.comments.push({
        ...writing(id, reply, random.int(1, made.hoursOld - 1), 60, made.author),
        postId: made.id,
      });
    }
  };

  const followed = random.sample(TOPICS.slice(1), 2);
  for (const topic of TOPICS) {
    const { hobby, main, namesake, threads, goods } = topic;
    const joined = followed.includes(topic);
    const mainId = found(hobby, ...main, random.int(180, 590), { joined });
    const namesakeId = found(hobby, ...namesake, random.int(610, 940), { joined });
    for (const [index, [flair, title, text, reply]] of threads.entries()) {
      const replies = [reply, ...random.sample(REMARKS, random.int(0, 3))];
      post(index < threads.length - 2 ? mainId : namesakeId, flair, title, text, replies);
    }
    const swaps = [
      found(hobby, `${main[0]} Swap`, `Trade ${hobby} things by post.`, random.int(20, 50), {
        ...SWAPPING,
        closed: true,
      }),
      found(hobby, `${main[0]} Swap Meet`, `Trade ${hobby} things in person.`, random.int(55, 95), SWAPPING),
    ];
    for (const [index, good] of random.shuffle(goods).entries()) {
      const replies = random.sample(SWAP_REPLIES, random.int(0, 1));
      post(swaps[index % 2] ?? mainId, 'Offer', `Up for a swap: ${good}`, random.pick(SWAP_TERMS), replies);
    }
  }
  return state;
}

const KINDNESS = { title: 'Be kind', text: 'Everyone was new once. Criticise the work, never the person.' };

const SWAPPING: Pick<Community, 'flairs' | 'rules'> = {
  flairs: ['Offer', 'Wanted', 'Thanks'],
  rules: [
    KINDNESS,
    { title: 'No money', text: 'Swaps only. Each side pays its own costs.' },
    { title: 'Describe the faults', text: 'Say what is worn, chipped or missing before you agree.' },
  ],
};

/** Each community files requests for buying advice under a flair of its own choosing. */
function customs(random: Random): Pick<Community, 'flairs' | 'rules'> {
  const [buying, critique] = random.shuffle(HELP_FLAIRS);
  return {
    flairs: ['Question', 'Discussion', 'Show and tell', 'Gear', ...HELP_FLAIRS],
    rules: [
      KINDNESS,
      { title: 'No selling', text: 'No adverts or referral links. Trades belong in the swap communities.' },
      { title: 'Asking for a critique', text: `Use the “${critique}” flair, and say what you have already tried.` },
      { title: 'Asking what to buy', text: `Use the “${buying}” flair. “Gear” is for reviews of things that you own.` },
      { title: 'Your own work only', text: 'Give credit for anything that you did not make or see yourself.' },
    ],
  };
}
