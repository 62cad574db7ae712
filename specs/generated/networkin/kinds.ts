import { defineKind, expect, say } from '../../../fixtures/index.ts';
import { formatCents } from '../../../sites/kit/index.ts';
import { networkin } from '../../../sites/networkin/index.ts';
import { ME } from '../../../sites/networkin/model.ts';
import { memberWith } from '../../../sites/networkin/views.ts';
import { goTo, openJob, openProfile } from '../../networkin/steps.ts';
import { mailed } from '../mailed.ts';

export const members = defineKind(networkin, {
  noun: 'person',
  pronoun: 'them',
  all: ({ state }) => state.members.filter(({ id }) => id !== ME),
  name: ({ name, title, company }) => [say`${name} (${title} at ${company})`, say`${name}`],
  open: (user, { target }) => openProfile(user, target),
  seen: ({ site, target }) => expect(site).toHaveEvent('profile_viewed', { id: target.id }),
  properties: {
    title: { of: ({ title }) => title, says: (_, title) => [say`${title}`] },
    company: { of: ({ company }) => company, says: (one, company) => [say`${one} at ${company}`], always: true },
    city: { of: ({ city }) => city, says: (one, city) => [say`${one} based in ${city}`] },
    past: {
      of: ({ experience }) => experience.slice(1).map(({ company }) => company),
      says: (one, company) => [say`${one} who used to work at ${company}`],
    },
  },
  orderings: {
    mutuals: { of: ({ mutuals }) => mutuals, most: (one) => [say`the ${one} with the most mutual connections`] },
  },
  conditions: {
    tenure({ it, target: { experience, company }, random }) {
      const since = experience[0]?.fromYear ?? 0;
      const year = since + random.pick([-1, 0, 1, 2]);
      return { says: [say`${it} joined ${company} before ${year}`], holds: since < year };
    },
  },
});

export const jobs = defineKind(networkin, {
  noun: 'job',
  all: ({ state }) => state.jobs,
  name: ({ title, company, city }) => [
    say`the ${title} job at ${company} in ${city}`,
    say`the opening for ${title} at ${company} (${city})`,
  ],
  open: (user, { target }) => openJob(user, target),
  seen: ({ site, target }) => expect(site).toHaveEvent('job_viewed', { id: target.id }),
  properties: {
    title: { of: ({ title }) => title, says: (one, title) => [say`${title} ${one}`], always: true },
    workplace: { of: ({ workplace }) => workplace.toLowerCase(), says: (one, how) => [say`${how} ${one}`] },
    company: { of: ({ company }) => company, says: (one, company) => [say`${one} at ${company}`] },
    city: { of: ({ city }) => city, says: (one, city) => [say`${one} listed in ${city}`] },
  },
  orderings: {
    pay: { of: ({ salaryCents }) => salaryCents.from, most: (one) => [say`the best-paid ${one}`] },
    applicants: {
      of: ({ applicants }) => applicants,
      least: (one) => [say`the ${one} with the fewest applicants`],
      most: (one) => [say`the ${one} with the most applicants`],
    },
  },
  conditions: {
    pay({ it, target, random }) {
      const cents = target.salaryCents.from + random.pick([-7, -2, 3, 6]) * 100_000;
      return {
        says: [say`the salary range of ${it} starts above ${formatCents(cents, { whole: true })}`],
        holds: target.salaryCents.from > cents,
      };
    },
  },
});

export const invitations = defineKind(networkin, {
  noun: 'pending invitation',
  all: ({ state }) => state.invitations.filter(({ status }) => status === 'pending'),
  name: ({ memberId }, { state }) => [say`the invitation from ${memberWith(state, memberId).name}`],
  open: (user) => goTo(user, 'Network'),
  seen: ({ site }) => expect(site).toHaveEvent('invitations_listed'),
  properties: {
    company: {
      of: ({ memberId }, { state }) => memberWith(state, memberId).company,
      says: (one, company) => [say`${one} from someone who now works at ${company}`],
    },
    city: {
      of: ({ memberId }, { state }) => memberWith(state, memberId).city,
      says: (one, city) => [say`${one} whose sender is based in ${city}`],
    },
  },
});

export const introducedMember = mailed(members, {
  subject: 'Someone you should know',
  tells: (person) => `Do look up ${person} on Guildline. You two would get on.`,
  says: (sender) => [
    say`the person whom ${sender} suggested by email`,
    say`the person that ${sender} emailed me about`,
  ],
});

export const suggestedJob = mailed(jobs, {
  subject: 'This one has your name on it',
  tells: (job) => `Have you seen ${job}? It is on Guildline.`,
  says: (sender) => [say`the job that ${sender} suggested by email`, say`the opening that ${sender} emailed me about`],
});
