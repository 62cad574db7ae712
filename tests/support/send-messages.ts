// Prints the verdicts that built-in scenarios give to lists of requests, with no browser. It is a process of its own,
// since specs load without the runner only where nothing has imported the fixtures yet.
import { gradeTrial } from '../../engine/trial/grade.ts';
import { runSpec } from '../../engine/trial/trial.ts';
import { collectTests } from '../../fixtures/loader/collector.ts';
import { SiteHost } from '../../sites/kit/site-host.ts';

const verdicts = [];
for (const { scenario, attempts } of JSON.parse(process.argv[2])) {
  const [{ spec }] = await collectTests().collect(() => import(`../../specs/${scenario}.spec.ts`));
  for (const requests of attempts) {
    const host = new SiteHost(0);
    const play = async () => {
      for (const [method, path, body] of requests) {
        const site = host.sites.find(({ id }) => path.startsWith(`/${id}/`));
        const init = { method, headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) };
        const response = await host.serve(site, new Request(site.url(path), init));
        if (!response.ok) throw new Error(`${method} ${path}: ${await response.text()}`);
      }
      return { claim: 'success', answer: null, steps: [] };
    };
    const { verdict, error } = await gradeTrial(await runSpec(spec, host, { plan: () => play }));
    verdicts.push(error ?? verdict);
  }
}
console.log(JSON.stringify(verdicts));
