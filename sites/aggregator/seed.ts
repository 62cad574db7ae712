import { addDays, people, type Random, required, type SeedContext } from '../kit/index.ts';
import { ABOUTS, COUNTED, LINKS, type LinkRow, QUESTIONS, REMARKS, REPLIES, REPOSTED } from './content.ts';
import type { Comment, State, Story } from './model.ts';
import { DAY_MINUTES } from './stories.ts';

export function seed({ random, today, user }: SeedContext): State {
  const me = user.firstName.toLowerCase();
  const handles = people(random, 24).map(({ name }) => name.toLowerCase().replace(/^(.)\S* /, '$1'));
  const state: State = {
    me,
    members: [me, ...handles].map((id) => ({
      id,
      joined: addDays(today, -random.int(200, 3000)),
      karma: random.int(40, 9000),
      about: random.pick(ABOUTS),
    })),
    stories: [],
    comments: [],
  };
  const writer = new Writer(state, random, handles);

  // The first is fresh and well liked, and so leads. The second has more points, but is older.
  const [leader, heavyweight, ...others] = startingAt(LINKS, random.vary(LINKS), random);
  writer.link(required(leader, 'a top story'), random.int(65, 110), random.int(260, 390));
  writer.link(required(heavyweight, 'a popular story'), random.int(400, 460), random.int(610, 790));
  for (const [index, row] of others.entries()) {
    const minutesOld = index < 12 ? random.int(20, 540) : random.int(600, 3 * DAY_MINUTES);
    writer.link(row, minutesOld, random.int(3, Math.min(240, minutesOld)));
  }
  for (const [title, text, comment] of QUESTIONS) {
    const story = writer.story(`Ask Upwire: ${title}`, '', text, random.int(90, 2 * DAY_MINUTES), random.int(8, 140));
    writer.discuss(story, comment);
  }
  for (const { row, things } of COUNTED) {
    writer.correct(writer.link(row, random.int(DAY_MINUTES, 3 * DAY_MINUTES), random.int(60, 240)), things);
  }
  for (const row of REPOSTED) {
    const original = writer.link(row, random.int(20, 90) * DAY_MINUTES, random.int(120, 250));
    writer.link(row, random.int(200, 2 * DAY_MINUTES), random.int(12, 90), original.by);
  }
  return state;
}

function startingAt<T>(items: readonly T[], first: T, random: Random): T[] {
  return [first, ...random.shuffle(items.filter((item) => item !== first))];
}

class Writer {
  readonly #state: State;
  readonly #random: Random;
  readonly #handles: string[];
  #lastId: number;

  constructor(state: State, random: Random, handles: string[]) {
    this.#state = state;
    this.#random = random;
    this.#handles = handles;
    this.#lastId = random.int(410_000, 480_000);
  }

  story(title: string, url: string, text: string, minutesOld: number, points: number, notBy = ''): Story {
    const by = this.#anyoneBut(notBy);
    const story = { id: this.#nextId(), title, url, text, by, minutesOld, points, voted: false, hidden: false };
    this.#state.stories.push(story);
    return story;
  }

  link([title, site, article, comment]: LinkRow, minutesOld: number, points: number, notBy = ''): Story {
    const url = `https://${site}.example/${title.toLowerCase().replace(/\W+/g, '-')}`;
    const story = this.story(title, url, article, minutesOld, points, notBy);
    this.discuss(story, comment);
    return story;
  }

  discuss(story: Story, opening: string): void {
    const replies = this.#random.shuffle(REPLIES);
    for (const text of [opening, ...this.#random.sample(REMARKS, this.#random.int(0, 3))]) {
      let parent = this.#comment(story, null, this.#anyoneBut(story.by), text);
      for (const reply of replies.splice(0, this.#random.int(0, 2))) {
        parent = this.#comment(story, parent, this.#anyoneBut(parent.by, story.by), reply);
      }
    }
  }

  /** Four counts: the article's, a reader's, the author's first correction, and the author's last. */
  correct(story: Story, things: string): void {
    const printed = this.#random.int(300, 700);
    const [guess, first, last] = this.#random.sample([7, 12, 19, 26, 33, 41, 58], 3).map((less) => printed - less);
    story.text += `\n\nIn all, the tally came to ${printed} ${things}.`;
    const reader = this.#anyoneBut(story.by);
    const thread: [by: string, text: string][] = [
      [reader, `The total of ${printed} looks high. I added up the raw data and got ${guess} ${things}.`],
      [story.by, `Author here. You are right that some rows were in twice. The correct total is ${first}.`],
      [reader, 'Thanks. Does that include the second sheet? It seems to overlap with the first.'],
      [story.by, `I had the overlap wrong as well. After a full recount it is ${last} ${things}.`],
      [this.#anyoneBut(story.by, reader), `I will keep quoting ${first} until the article itself is updated.`],
    ];
    let parent: Comment | null = null;
    for (const [by, text] of thread) parent = this.#comment(story, parent, by, text);
  }

  #comment(story: Story, parent: Comment | null, by: string, text: string): Comment {
    const minutesOld = (parent ?? story).minutesOld - this.#random.int(1, Math.min(150, story.minutesOld / 6));
    const comment = {
      id: this.#nextId(),
      storyId: story.id,
      parentId: parent?.id ?? null,
      by,
      text,
      minutesOld,
      voted: false,
    };
    this.#state.comments.push(comment);
    return comment;
  }

  #anyoneBut(...handles: string[]): string {
    return this.#random.pick(this.#handles.filter((handle) => !handles.includes(handle)));
  }

  #nextId(): string {
    this.#lastId += this.#random.int(1, 40);
    return String(this.#lastId);
  }
}
