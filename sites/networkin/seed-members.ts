import { addDays, people, type Random, required, type SeedContext } from '../kit/index.ts';
import { ASIDES, CITIES, COMPANIES, RECRUITING, SCHOOLS, TRADES } from './data/work.ts';
import { ME, type Member } from './model.ts';

export interface Cast {
  me: Member;
  /** Everyone else, in the order of search results. */
  others: Member[];
  friends: Member[];
  recruiters: Member[];
  inviters: Member[];
  invited: Member[];
}

interface Traits {
  trade?: typeof RECRUITING;
  company?: string;
  formerCompany?: string;
  city?: string;
}

export function lookAlikeOf(company: string): string {
  return required(COMPANIES[COMPANIES.indexOf(company) ^ 1], 'a look-alike company');
}

/** `hiring` names each recruiter's company. */
export function seedCast(context: SeedContext, hiring: string[]): Cast {
  const { random, user, today } = context;
  const names = people(random, 100).filter(({ name }) => name !== user.name);
  const serials = random.shuffle(Array.from({ length: 130 }, (_, index) => index + 2));
  const others: Member[] = [];
  const add = (traits: Traits = {}, name = required(names.pop(), 'a name').name): Member => {
    const member = memberOf(context, name, required(serials.pop(), 'a serial'), traits);
    others.push(member);
    return member;
  };
  const several = (count: number, traits: () => Traits = () => ({})): Member[] =>
    Array.from({ length: count }, () => add(traits()));

  // Three people to a name: one differs by a word of the company, and one by the job title.
  for (let index = 0; index < 8; index++) {
    const [trade, otherTrade] = random.sample(TRADES, 2);
    const { name, company, city } = add({ trade });
    add({ trade, company: lookAlikeOf(company), city }, name);
    add({ trade: otherTrade, company }, name);
  }

  const friends = several(26);
  const recruiters = hiring.map((company) => add({ trade: RECRUITING, company }));
  for (const member of [...friends, ...recruiters]) member.connectedOn = addDays(today, -random.int(40, 900));

  const employer = random.vary(COMPANIES);
  const elsewhere = random.shuffle(COMPANIES.filter((company) => ![employer, lookAlikeOf(employer)].includes(company)));
  const alumnus = add({ company: elsewhere.pop(), formerCompany: employer });
  alumnus.headline += ` · formerly ${employer}`;
  const inviters = [
    ...several(3, () => ({ company: employer })),
    add({ company: lookAlikeOf(employer) }),
    alumnus,
    ...several(5, () => ({ company: elsewhere.pop() })),
  ];
  const invited = several(6);
  several(36);

  const me = { ...memberOf(context, user.name, 0, {}), id: ME, email: user.email, mutuals: 0 };
  return { me, others: random.shuffle(others), friends, recruiters, inviters, invited };
}

function memberOf({ random, today }: SeedContext, name: string, serial: number, traits: Traits): Member {
  const trade = traits.trade ?? random.pick(TRADES);
  const company = traits.company ?? random.pick(COMPANIES);
  const former = random.shuffle(COMPANIES.filter((other) => other !== company && other !== traits.formerCompany));
  const employers = [company, traits.formerCompany ?? former.pop(), former.pop()];
  let year = Number(today.slice(0, 4));
  const experience = random.shuffle(trade.feats).map((summary, index) => {
    const toYear = index === 0 ? null : year;
    year -= random.int(1, 4);
    const title = index === 2 ? `Associate ${trade.title}` : trade.title;
    return { title, company: required(employers[index], 'an employer'), fromYear: year, toYear, summary };
  });
  return {
    id: `${name.toLowerCase().replace(' ', '-')}-${92 + serial * 6}`,
    name,
    look: random.int(0, 999_999),
    headline: `${trade.title} at ${company}`,
    title: trade.title,
    company,
    city: traits.city ?? random.pick(CITIES),
    about: `${trade.about} ${random.pick(ASIDES)}`,
    experience,
    school: random.pick(SCHOOLS),
    skills: [...trade.skills],
    email: emailOf(random, name, company, serial),
    phone: `(${random.pick([206, 303, 312, 503, 512, 617])}) 555-0${random.int(100, 199)}`,
    mutuals: random.chance(0.7) ? random.int(1, 14) : 0,
    connectedOn: null,
    following: false,
  };
}

/** The serial keeps namesakes' addresses apart. */
function emailOf(random: Random, name: string, company: string, serial: number): string {
  const [first = '', last = ''] = name.split(' ');
  const mailbox = random.pick([`${first[0]}${last}`, `${first}.${last[0]}`, `${last}.${first}`]);
  return `${mailbox}${serial}@${company.replace(' ', '')}.example`.toLowerCase();
}
