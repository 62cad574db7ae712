import { addDays, required, type SeedContext } from '../kit/index.ts';
import { CITIES, COMPANIES, TRADES, WORKPLACES } from './data/work.ts';
import { CHATS, COMMENTS, CORRECTIONS, INVITATION_NOTES, POSTS, SALES_PITCH, SENT_NOTES } from './data/writing.ts';
import type { Job, Member, Message, Post, State } from './model.ts';
import { type Cast, lookAlikeOf, seedCast } from './seed-members.ts';

/** One company's openings for one role, in two cities. */
type Twins = [Job, Job];

export function seed(context: SeedContext): State {
  const { random, today, user } = context;
  const openings = seedJobs(context);
  const leads = random.sample(
    openings.filter((twins) => twins.every((job) => !job.closed)),
    CORRECTIONS.length,
  );
  // Posted before the messages that speak of them.
  for (const job of leads.flat()) job.postedOn = addDays(today, -random.int(15, 24));
  const cast = seedCast(
    context,
    leads.map(([job]) => job.company),
  );
  const posts = seedPosts(context, cast.friends);
  const jobs = random.shuffle(openings.flat()).sort((a, b) => b.postedOn.localeCompare(a.postedOn));
  const unmentioned = jobs.filter((job) => !leads.flat().includes(job));
  for (const job of random.sample(unmentioned, 3)) job.saved = true;

  // The last inviter, who is at none of the look-alike companies, sends the sales pitch.
  const notes = [...random.shuffle(INVITATION_NOTES), SALES_PITCH];
  const invitations = cast.inviters.map((member, index) => ({ memberId: member.id, note: notes[index] ?? '' }));

  return {
    members: [cast.me, ...cast.others],
    invitations: random.shuffle(invitations).map((invitation, index) => ({
      ...invitation,
      id: `invitation-${index + 1}`,
      day: addDays(today, -1 - index * 2),
      status: 'pending',
    })),
    sentInvitations: cast.invited.map((member, index) => ({
      id: `sent-${index + 1}`,
      memberId: member.id,
      note: SENT_NOTES[index] ?? '',
      day: addDays(today, -index * 9 - random.int(1, 8)),
    })),
    posts,
    comments: posts.flatMap((post) =>
      random.sample(COMMENTS, random.int(0, 2)).map((text, index) => ({
        id: `${post.id}-comment-${index + 1}`,
        postId: post.id,
        authorId: random.pick(cast.friends.slice(POSTS.length)).id,
        text,
      })),
    ),
    messages: seedMessages(context, cast, leads),
    jobs,
    resumes: [{ id: 'resume-1', name: `${user.firstName}_CV_2023.pdf`, bytes: 84_213, day: '2023-09-12', digest: '' }],
    applications: [],
  };
}

function seedJobs({ random, today }: SeedContext): Twins[] {
  let serial = 41_000;
  return TRADES.flatMap((trade) => {
    const first = random.pick(COMPANIES);
    const pair = [first, lookAlikeOf(first)];
    const third = random.pick(COMPANIES.filter((company) => !pair.includes(company)));
    const cities = random.sample(CITIES, 2);
    return [...pair, third].map((company): Twins => {
      const pay = trade.pay + random.int(-8, 8);
      const raises = random.sample([0, 4, 7, 11], 2);
      const jobIn = (index: number): Job => {
        const closed = company === third && index === 1;
        const from = (pay + required(raises[index], 'a raise')) * 100_000;
        serial += random.int(3, 90);
        return {
          id: `job-${serial}`,
          title: trade.title,
          company,
          city: required(cities[index], 'a city'),
          workplace: random.pick(WORKPLACES),
          postedOn: addDays(today, -(closed ? random.int(18, 28) : random.int(1, 24))),
          salaryCents: { from, to: from + 2_650_000 },
          applicants: random.int(6, 140),
          skill: trade.skills[0],
          summary: `${company} is hiring its next ${trade.title} to ${trade.pitch}. You will join a team of ${random.int(4, 12)}, with a named mentor for your first six months.`,
          duties: [...trade.duties],
          closed,
          saved: false,
        };
      };
      return [jobIn(0), jobIn(1)];
    });
  });
}

function seedPosts({ random, today }: SeedContext, authors: Member[]): Post[] {
  const turns = random.shuffle([...POSTS.keys()]);
  const posts = POSTS.flatMap((pair, author) =>
    pair.map(({ text, scene }, index) => ({
      authorId: required(authors[author], 'an author').id,
      text,
      day: addDays(today, index * 2 - 3 - turns.indexOf(author)),
      audience: 'anyone' as const,
      scene: scene ?? null,
      othersReacting: random.int(4, 180),
      reaction: null,
    })),
  );
  return posts.sort((a, b) => b.day.localeCompare(a.day)).map((post, index) => ({ ...post, id: `post-${index + 1}` }));
}

function seedMessages({ random, today, user }: SeedContext, cast: Cast, leads: Twins[]): Message[] {
  const thread = (member: Member | undefined, lines: string[], jobId: string | null = null) => {
    const age = random.int(1, 12);
    return lines.map((text, index) => ({
      memberId: required(member, 'a correspondent').id,
      fromMe: index % 2 === 1,
      text,
      day: addDays(today, index + 1 - lines.length - age),
      jobId: index === 0 ? jobId : null,
      unread: index === lines.length - 1 && index % 2 === 0 && age < 8,
    }));
  };
  const approaches = CORRECTIONS.flatMap((correct, index) => {
    const [shared, meant] = required(leads[index], 'a lead');
    const lines = [
      `Hi ${user.firstName}, we are growing at ${shared.company} and I thought of you for this opening.`,
      'Thanks for thinking of me. I will read it this week.',
      correct(shared.city.slice(0, -4), meant.city.slice(0, -4)),
    ];
    return thread(cast.recruiters[index], lines, shared.id);
  });
  return [...approaches, ...CHATS.flatMap((lines, index) => thread(cast.friends[index * 3], lines))]
    .sort((a, b) => a.day.localeCompare(b.day))
    .map((message, index) => ({ ...message, id: `message-${index + 1}` }));
}
