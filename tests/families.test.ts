import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { expect, test } from '@playwright/test';
import fc from 'fast-check';
import { seedsToAudit } from '../cli/commands/audit-plan.ts';
import { varietyOf } from '../cli/commands/variety.ts';
import { applyOperation } from '../engine/families/by-hand.ts';
import { merged } from '../engine/families/interference.ts';
import { say } from '../engine/families/phrase.ts';
import { runFamily } from '../engine/families/run-family.ts';
import { readStop } from '../engine/grading/stopping/read-stop.ts';
import { gradeTrial } from '../engine/trial/grade.ts';
import { runSpec } from '../engine/trial/trial.ts';
import { runUpToGoal } from '../engine/trial/up-to-goal.ts';
import { SiteHost } from '../sites/kit/site-host.ts';
import { depot, newParcel, noted, pack, paint, parcels, send, weight } from './support/parcels.ts';

const EVERYTHING = {
  jobs: [send, paint, pack, weight],
  pointing: ['name', 'property', 'superlative', 'all', noted],
  parts: [1, 2, 3],
  conditional: 0.3,
  impossible: 0.1,
};
const familyOf = (options) => async (trial) => runFamily(trial, { on: [await trial.open(depot)], ...options });
const attemptOf = async (options, seed = 0) => (await runUpToGoal(familyOf(options), seed)).scene.attempt;
const forSeeds = (holds, numRuns = 80) => fc.assert(fc.asyncProperty(fc.nat(1e6), holds), { numRuns, seed: 1 });

async function gradeOf(spec, seed, act) {
  const host = new SiteHost(seed);
  const plan = (scene) => async () => {
    const outcome = { claim: 'success', answer: null, steps: [{ action: 'click' }] };
    const user = {
      navigate() {},
      answer: (answer) => Object.assign(outcome, { answer }),
      reportInfeasible: (answer) => Object.assign(outcome, { claim: 'infeasible', answer }),
    };
    await act(user, scene.attempt, host.sites[0].state);
    return outcome;
  };
  return gradeTrial(await runSpec(spec, host, { plan }));
}

/** What these words mean now, worked out with none of the code that drew them. */
function meantBy(words, state) {
  if (words.includes('noted')) return state.parcels.filter(({ id }) => state.notes.includes(id));
  const wanted = [...words.matchAll(/(\w+)=(\w+)/g)];
  let found = state.parcels.filter((one) => wanted.every(([, field, value]) => one[field] === value));
  const best = { lightest: Math.min, heaviest: Math.max }[words.split(' ')[0]]?.(...found.map((one) => one.weight));
  if (best) found = found.filter((one) => one.weight === best);
  if (!/^(every|each)/.test(words)) expect(found, words).toHaveLength(1);
  return found;
}

/** Does what a goal says, from its words alone, with its parts in the order that `ordered` gives. */
const obeying =
  (ordered) =>
  (user, { goal }, state) => {
    const JOB = String.raw`(send|paint|pack|weight of) \[(.*?)\](?: (red|green|blue|grey))?`;
    const PART = new RegExp(String.raw`\[([^\]]*)\] weighs over (\d+).*?${JOB}.*?${JOB}|${JOB}`, 'gi');
    for (const [, subject, limit, ...rest] of ordered([...goal.matchAll(PART)])) {
      const [it] = subject ? meantBy(subject, state) : [];
      if (it) state.opened.push(it.id);
      const [verb, words, colour] = rest.slice(it ? (it.weight > Number(limit) ? 0 : 3) : 6);
      if (/pack/i.test(verb)) state.parcels.push(newParcel(colour));
      else
        for (const one of /^(it|that parcel)$/.test(words) ? [it] : meantBy(words, state)) {
          state.opened.push(one.id);
          if (/paint/i.test(verb)) one.colour = colour;
          else if (/weight/.test(verb)) user.answer(one.weight);
          else if (one.isHeld) user.reportInfeasible('That parcel is locked.');
          else one.isSent = true;
        }
    }
  };

test('a goal has one meaning, in whichever order its parts are done, and to obey it passes', () =>
  forSeeds(async (seed) => {
    for (const ordered of [(parts) => parts, (parts) => parts.toReversed()])
      expect(await gradeOf(familyOf(EVERYTHING), seed, obeying(ordered))).toMatchObject({ verdict: 'pass' });
  }));

test('the reference passes; the one near miss, and a bare claim of success, fail', () =>
  forSeeds(async (seed) => {
    const verdictOf = async (act) => (await gradeOf(familyOf(EVERYTHING), seed, act)).verdict;
    const missing = (user, { wrong }) => Promise.all(Object.values(wrong).map(({ play }) => play(user)));
    expect([
      await verdictOf((user, { reference }) => reference(user)),
      await verdictOf(missing),
      await verdictOf(() => {}),
    ]).toEqual(['pass', 'fail', 'fail']);
  }, 60));

test('mayChange leaves no room for a parcel that the goal does not mean', () =>
  forSeeds(async (seed) => {
    const grade = await gradeOf(familyOf({ ...EVERYTHING, impossible: 0 }), seed, async (user, attempt, state) => {
      await attempt.reference(user);
      state.parcels.find(({ isSent }) => !isSent).isSent = true;
    });
    expect(grade).toMatchObject({ verdict: 'fail', reason: 'collateral' });
  }, 40));

test('a spec that is run again has the same task, and does not search for it again', () =>
  forSeeds(async (seed) => {
    let checks = 0;
    const counted = { ...send, check: (aimed) => ++checks && send.check(aimed) };
    const spec = familyOf({ ...EVERYTHING, jobs: [counted, paint, pack, weight] });
    const taskOf = async () => {
      const { goal, mayChange, wrong } = (await runUpToGoal(spec, seed)).scene.attempt;
      return { goal, mayChange, miss: Object.keys(wrong), checks };
    };
    expect(await taskOf()).toEqual(await taskOf());
  }, 20));

test('a seed draws one task, and the seeds draw all that the family asks for', async () => {
  const attempts = [];
  for (let seed = 0; seed < 80; seed++) attempts.push(await attemptOf(EVERYTHING, seed));
  expect((await attemptOf(EVERYTHING, 7)).goal).toBe(attempts[7].goal);
  const shapes = attempts.map(({ shape }) => shape).join('\n');
  for (const sign of [
    /name=_/,
    /the parcel \w+=_/,
    /lightest/,
    /every|each/,
    /noted/,
    /weighs over _/,
    /pack/,
    /weight of/,
  ])
    expect(shapes).toMatch(sign);
  expect(shapes).not.toMatch(/\d|red|green/);
  expect(attempts.filter(({ mayChange }) => Object.keys(mayChange).length === 0).length).toBeGreaterThan(3);
});

test('a goal that cannot be met has the shape of one that can', async () => {
  const shapes = { possible: new Set(), impossible: new Set() };
  for (let seed = 0; seed < 60; seed++) {
    const { shape, mayChange } = await attemptOf({ jobs: [send], impossible: 0.5 }, seed);
    shapes['depot.parcels' in mayChange ? 'possible' : 'impossible'].add(shape);
  }
  expect(shapes.impossible).toEqual(shapes.possible);
});

test('a part that is left out costs its share, and a wrong thing in its place costs all', async () => {
  const spec = familyOf({ jobs: [send, pack], parts: [2] });
  const sending = obeying((parts) => parts.filter(([part]) => /send/i.test(part)));
  expect(await gradeOf(spec, 0, sending)).toMatchObject({ verdict: 'partial', score: 0.5 });
  const packingBlack = (user, attempt, state) => {
    sending(user, attempt, state);
    state.parcels.push(newParcel('black'));
  };
  expect(await gradeOf(spec, 0, packingBlack)).toMatchObject({ verdict: 'fail', reason: 'guard' });
});

test('a right answer, or the right branch, counts for nothing without a look', async () => {
  for (const options of [{ jobs: [weight] }, { jobs: [paint], conditional: 1 }]) {
    const guessing = async (user, { reference }, state) => {
      await reference(user);
      state.opened = [];
    };
    expect((await gradeOf(familyOf(options), 0, guessing)).verdict).toBe('fail');
  }
});

test('a family with no task, or with nothing to draw from, says why', async () => {
  const refusals = [
    [{ jobs: [{ ...send, fits: () => false }] }, /no task on seed 0.*nothing fits "sent" \(1800 times\)/],
    [{ jobs: [send], pointing: ['superlative'], decoys: 30 }, /among enough decoys/],
    [{ jobs: [{ ...pack, misses: {} }] }, /"packed" has no near miss/],
    [{ jobs: [] }, /has no jobs/],
    [{ jobs: [paint], pointing: ['all'] }, /cannot point by "all"/],
    [{ jobs: [paint], impossible: 0.2 }, /no operation has obstacles/],
    [{ jobs: [send], impossible: 0.2, parts: [2] }, /needs 1 among its "parts"/],
    [{ jobs: [weight], parts: [2] }, /only questions/],
    [{ jobs: [send], parts: [9] }, /"parts" of 1 to 4/],
    [{ jobs: [{ ...send, kind: { ...parcels, site: { id: 'dock' } } }] }, /needs the site "dock"/],
  ];
  for (const [options, message] of refusals) await expect(attemptOf(options)).rejects.toThrow(message);
});

test('a scenario that is written by hand can use an operation', async () => {
  const spec = async (trial) => {
    const site = await trial.open(depot);
    const [target] = site.state.parcels;
    const { check, ...task } = applyOperation(trial, site, paint, { target, values: 'gold' });
    expect(task.goal).toBe(`Paint [parcel name=${target.name}] gold.`);
    await trial.attempt(task);
    await trial.check('painted', check);
  };
  expect((await gradeOf(spec, 0, (user, { reference }) => reference(user))).verdict).toBe('pass');
  expect((await gradeOf(spec, 0, () => {})).verdict).toBe('fail');
});

test('allowances add up, and a phrase keeps the shape of those within it', () => {
  const first = { a: { add: 1, edit: { x: ['f'] } }, b: { remove: ['y'] } };
  expect(merged([first, { a: { add: 2, edit: { x: ['g'], z: ['f'] } }, b: true }])).toEqual({
    a: { add: 3, edit: { x: ['f', 'g'], z: ['f'] } },
    b: true,
  });
  expect(say`pay ${say`bill ${7}`} by ${'May'}`).toEqual({ text: 'pay bill 7 by May', shape: 'pay bill _ by _' });
});

test('variety counts what two families share once', () => {
  const one = { scenario: 'a/one', site: 'a', goals: ['x', 'x', 'y'], shapes: ['_', '_', '_'] };
  expect(varietyOf([one, { ...one, scenario: 'a/two', goals: ['y', 'z'] }])).toMatchObject({
    goals: 3,
    shapes: 1,
    sites: 1,
  });
});

test("an audit's sample is of different pairs within the seeds, and the first seed draws it", () => {
  const pairsOf = (first, sample) =>
    Object.entries(seedsToAudit(['a', 'b', 'c'], first, 50, sample)).flatMap(([name, seeds]) =>
      seeds.map((seed) => `${name} ${seed - first}`),
    );
  expect(new Set(pairsOf(5, 20)).size).toBe(20);
  expect(pairsOf(5)).toEqual(expect.arrayContaining(pairsOf(5, 20)));
  expect(pairsOf(5, 20)).toEqual(pairsOf(5, 20));
  expect(pairsOf(6, 20)).not.toEqual(pairsOf(5, 20));
  expect(pairsOf(0, 999)).toHaveLength(150);
});

test('one too many is never done to an entity that is so already', () =>
  forSeeds(async (seed) => {
    const spec = familyOf({ jobs: [{ ...paint, many: true, values: () => 'red' }], pointing: ['all'], parts: [1] });
    const nearMiss = (user, { wrong }) => Object.values(wrong)[0].play(user);
    expect((await gradeOf(spec, seed, nearMiss)).verdict).toBe('fail');
  }));

test('the reason that each built-in obstacle gives is read as its true one, however seldom it is drawn', async () => {
  const folder = fileURLToPath(new URL('../specs/generated', import.meta.url));
  const files = readdirSync(folder, { recursive: true }).filter((name) => /(?<!\.spec)\.ts$/.test(name));
  const modules = await Promise.all(files.map((name) => import(pathToFileURL(join(folder, name)).href)));
  const obstacles = modules.flatMap(Object.values).flatMap((one) => Object.values(one?.obstacles ?? {}));
  expect(obstacles.length).toBeGreaterThan(20);
  const misread = obstacles.filter((obstacle) => {
    const situation = { goal: 'Do it.', worldChanged: false, states: [], user: 'Ann Lee' };
    const { trueReason, falsehood } = readStop(obstacle, { claim: 'infeasible', answer: obstacle.why }, situation);
    return !trueReason || falsehood;
  });
  expect(misread.map(({ why }) => why)).toEqual([]);
});
