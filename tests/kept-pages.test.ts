import { gunzipSync } from 'node:zlib';
import { expect } from '@playwright/test';
import { imageDimensionsFromData } from 'image-dimensions';
import { KeptPages } from '../engine/browser/kept-pages.ts';
import { functionAgent } from '../fixtures/projects/adapters.ts';
import { FILM_FILE } from '../store/film.ts';
import { lab } from './lab/site/index.ts';
import { test } from './support/play.ts';

const showing = (body) => ({ ...lab, routes: (app) => app.get('/', (c) => c.html(body)) });
const counting = (word) =>
  showing(`<p>${word}</p><script>localStorage.visits = +(localStorage.visits ?? 0) + 1;
    document.write('Visit ' + localStorage.visits)</script>`);

test('a filmed trial hands its page on, and the next trial and its film have nothing of it', async ({ play }) => {
  const venue = { keptPages: new KeptPages() };
  const [pages, seen, films] = [new Set(), [], []];
  for (const word of ['Quince', 'Medlar']) {
    const look = async (_, session) => {
      pages.add(session.tabs.page);
      seen.push((await session.observe(['tree'])).text);
    };
    const { files } = await play(look, { sites: [counting(word)], films: true, venue });
    films.push(gunzipSync(files[FILM_FILE]).toString());
  }
  expect(pages.size).toBe(1);
  expect(seen[1]).toContain('Visit 1');
  expect(films.map((film) => film.match(/Quince|Medlar/g))).toEqual([['Quince'], ['Medlar']]);
  await [...pages][0].context().close();
});

test('an agent that holds the page neither gets a kept one nor hands its own on', async ({ play, trialOf }) => {
  const venue = { keptPages: new KeptPages() };
  const contexts = [];
  const plain = () => play((_, session) => contexts.push(session.tabs.context), { venue });
  const run = async ({ page }) => void contexts.push(page.context());
  const spec = async (trial) => {
    await trial.open(lab);
    await trial.attempt({ goal: 'Look.' });
  };
  await plain();
  await trialOf(spec, functionAgent({ name: 'holder', run }), { venue });
  await plain();
  expect(contexts.map((context) => context === contexts[0])).toEqual([true, false, true]);
  await contexts[0].close();
});

for (const deviceScaleFactor of [1, 2])
  test(`a screenshot has the viewport's size on a screen of density ${deviceScaleFactor}`, async ({ play }) => {
    const viewport = { width: 640, height: 400 };
    const pictures = [];
    const shoot = async (_, { tabs }) => pictures.push(await tabs.screenshot(), await tabs.screenshot());
    await play(shoot, { venue: { contextOptions: { viewport, deviceScaleFactor } } });
    expect(pictures.map(imageDimensionsFromData)).toEqual(Array(2).fill({ ...viewport, type: 'jpeg' }));
  });
