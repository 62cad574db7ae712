// Prints where the target of each declared choice stands on seeds 0 to 99, as [place from 0, candidates], with no
// browser. It is a process of its own, since specs load without the runner only where nothing has imported the fixtures.
import { scenariosToRun } from '../../cli/shared/scenarios.ts';
import { runUpToGoal } from '../../engine/trial/up-to-goal.ts';

const places = {};
for (const { scenario, spec } of await scenariosToRun(process.argv.slice(2))) {
  for (let seed = 0; seed < 100; seed++) {
    const choices = (await runUpToGoal(spec, seed)).scene?.attempt.choices;
    if (!choices) break;
    for (const [name, { target, among }] of Object.entries(choices)) {
      places[`${scenario}: ${name}`] ??= [];
      places[`${scenario}: ${name}`].push([among.indexOf(target), among.length]);
    }
  }
}
console.log(JSON.stringify(places));
