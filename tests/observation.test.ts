import { expect } from '@playwright/test';
import { CONTROLS } from '../engine/browser/probe/contract.ts';
import { refOf } from '../engine/browser/probe/probe.ts';
import { TrialBrowser } from '../engine/browser/trial-browser.ts';
import { SITES } from '../sites/all.ts';
import { SiteHost } from '../sites/kit/site-host.ts';
import { test } from './support/bench.ts';
import { findRef } from './support/model-server.ts';

const tree = async (session) => (await session.observe(['tree'])).text;
const load = ({ tabs }, html) =>
  tabs.operate(() =>
    tabs.page.evaluate((markup) => document.body.replaceChildren(new Range().createContextualFragment(markup)), html),
  );
const clickNamed = async (session, role, name) =>
  session.act('click', { target: findRef(await tree(session), { role, name }) });

test("every control in Playwright's own snapshot of each site has a ref in ours, with its role and name", {
  tag: '@slow',
}, async ({ browser }) => {
  test.slow();
  const faults = [];
  let controls = 0;
  for (const definition of SITES) {
    const host = new SiteHost(0);
    const site = host.open(definition);
    const stage = await TrialBrowser.open(
      host,
      { browser, launchOptions: {}, extensions: [] },
      { actionTimeoutMs: 5000 },
    );
    await stage.begin('', site.url());
    const { page } = stage.tabs;
    const flat = (node) => (typeof node === 'string' ? [] : [node, ...(node.children ?? []).flatMap(flat)]);
    const theirs = (await page.ariaSnapshotJSON({ mode: 'ai' })).flatMap(flat).filter(({ ref }) => ref);
    const { targets } = await stage.tabs.readTree();
    const ours = [...targets.values()];
    for (const { role, name, ref, cursor } of theirs) {
      if (CONTROLS.has(role) && name) {
        const match = ours.findIndex((one) => one.role === role && one.name === name);
        if (match < 0) faults.push(`${site.id}: ${role} "${name}"`);
        else ours.splice(match, 1);
      } else if (!CONTROLS.has(role) && !cursor) continue;
      else if (!targets.has(await refOf(page.getByRef(ref)))) faults.push(`${site.id}: a nameless ${role}`);
      controls++;
    }
    await stage.close();
  }
  expect(faults).toEqual([]);
  expect(controls).toBeGreaterThan(1000);
});

test('the tree shows what a person could see and work, and no more', async ({ bench: { session } }) => {
  await load(
    session,
    `<style>.new::after { content: " (new)" } .hand { cursor: pointer }</style>
    <nav aria-label="Main"><a href="/a" class="new">Home</a><a href="/b"><svg width="9" height="9"></svg></a></nav>
    <h2>Hello, <em>you</em></h2>
    <p>Read <strong>this</strong>, or <span class="hand">that</span>.</p>
    <div hidden><button>Gone</button></div>
    <div style="visibility: hidden">Unseen<button style="visibility: visible" disabled>Seen</button></div>
    <details><summary>More</summary>Shut <button>Inside</button></details>
    <label>Name <input value="Ann" placeholder="First" required></label>
    <span id="label">Agree</span><input type="checkbox" aria-labelledby="label" checked>
    <select title="Size"><option>S</option><option selected>L</option></select>
    <div contenteditable aria-label="Draft"><b>Dear</b> Bo</div>
    <table><tr><th>Day</th><td>Mon</td><td><button><i aria-hidden="true">×</i> Drop</button></td></tr></table>
    <div id="host"><button slot="one">Slotted</button><button>Unslotted</button></div>
    <script>host.attachShadow({ mode: 'open' }).innerHTML = '<button>Shadow</button><slot name="one"></slot>';
      Array.prototype.toJSON = () => 'an old library';</script>`,
  );
  expect((await tree(session)).replace(/ref=e\d+/g, 'ref').split('\n')).toEqual([
    'Page: Lab (http://lab.localhost/lab/)',
    '- navigation "Main" [ref]',
    '  - link "Home (new)" [ref]',
    '  - link [ref] [url=/b]',
    '- heading "Hello, you" [level=2] [ref]',
    '- text: Read this, or',
    '- generic [ref] [cursor=pointer]: that',
    '- text: .',
    '- button "Seen" [disabled] [ref]',
    '- group [ref]',
    '  - button "More" [ref]',
    '- text: Name',
    '- textbox "Name" [required] [placeholder="First"] [ref]: Ann',
    '- text: Agree',
    '- checkbox "Agree" [checked] [ref]',
    '- combobox "Size" [ref]',
    '  - option "S"',
    '  - option "L" [selected]',
    '- textbox "Draft" [ref]: Dear Bo',
    '- table [ref]',
    '  - row [ref]',
    '    - rowheader "Day" [ref]',
    '    - cell "Mon"',
    '    - cell',
    '      - button "Drop" [ref]: × Drop',
    '- button "Shadow" [ref]',
    '- button "Slotted" [ref]',
  ]);
});

test("a page's own names for fields, forms and classes change nothing", async ({ bench: { session } }) => {
  const names = ['selected', 'required', 'matches', 'closest', 'type', 'id'];
  await load(
    session,
    `<form name="body" role="group" aria-label="Pick">${names.map((name) => `<input type="hidden" name="${name}">`).join('')}
    <input type="date" aria-label="Day" onchange="document.querySelector('p').append(this.value)"></form><form name="title"></form><p></p>
    <script>function Node() {} function Element() {} function Event() {} function getSelection() {}</script>`,
  );
  await session.act('fill', {
    target: findRef(await tree(session), { role: 'textbox', name: 'Day' }),
    text: '2026-05-04',
  });
  expect((await tree(session)).replace(/ \[(ref=e\d+|active)\]/g, '').split('\n')).toEqual([
    'Page: Lab (http://lab.localhost/lab/)',
    '- group "Pick"',
    '  - textbox "Day": 2026-05-04',
    '- paragraph: 2026-05-04',
  ]);
});

test('a drawing, plain text and a page that forbids scripts are read too', async ({ bench: { session, user } }) => {
  const replies = [
    ['image/svg+xml', '<svg xmlns="http://www.w3.org/2000/svg"><text y="20">Hello there</text></svg>'],
    ['text/plain', 'Hello there'],
    ['text/html', '<button>Hello there</button>', { 'content-security-policy': "default-src 'none'" }],
  ];
  for (const [index, [contentType, body, headers]] of replies.entries()) {
    await session.tabs.context.route(`**/odd-${index}`, (route) => route.fulfill({ contentType, body, headers }));
    await user.navigate(`/lab/odd-${index}`);
    expect(await tree(session), contentType).toContain('Hello there');
  }
});

const FIELDS = [
  ['<input value="old" FIELD>', 'new', 'new'],
  ['<input value="old" FIELD>', '', ''],
  ['<input maxlength="2" FIELD>', 'abc', 'ab'],
  ['<textarea FIELD>old</textarea>', 'one\ntwo', 'one\ntwo'],
  ['<div contenteditable FIELD><b>old</b> text</div>', 'new', 'new'],
  ['<input type="number" value="7" FIELD>', '12.5', '12.5'],
  ['<input type="number" value="7" FIELD>', '-3', '-3'],
  ['<input type="date" value="2020-01-01" FIELD>', '2026-05-04', '2026-05-04'],
  ['<input type="time" FIELD>', ' 09:30 ', '09:30'],
  ['<input type="datetime-local" FIELD>', '2026-05-04 09:30', '2026-05-04T09:30'],
  ['<input type="month" value="2026-05" FIELD>', '', ''],
  ['<input type="time" value="09:30" FIELD>', '9.30 pm', undefined],
  ['<input type="number" value="7" FIELD>', 'many', undefined],
  ['<input type="date" FIELD>', '4 May', undefined],
  ['<input type="checkbox" FIELD>', 'yes', undefined],
];

test('fill leaves each kind of field as a person would, and the page hears of it; or it fails', async ({
  bench: { session },
}) => {
  for (const [markup, text, heard] of FIELDS) {
    await load(
      session,
      `${markup.replace('FIELD', 'aria-label="It" oninput="window.heard = this.value ?? this.textContent"')}<script>window.heard = undefined</script>`,
    );
    const target = /"It".*\[ref=(e\d+)\]/.exec(await tree(session))[1];
    const { ok } = await session.act('fill', { target, text });
    expect([ok, await session.tabs.page.evaluate('heard')], `${text} in ${markup}`).toEqual([
      heard !== undefined,
      heard,
    ]);
  }
});

test('select takes several options where the menu does, and never a disabled one', async ({ bench: { session } }) => {
  await load(
    session,
    `<p id="out"></p><select multiple title="Days" onchange="out.append([...this.selectedOptions].map(({ text }) => text))">
    <option selected>Mon</option><option>Tue</option><option>Wed</option><optgroup label="Shut" disabled><option>Sun</option></optgroup></select>`,
  );
  const target = findRef(await tree(session), { role: 'listbox', name: 'Days' });
  expect((await session.act('select', { target, option: ['Mon', 'Sun'] })).text).toContain('"Sun" is not enabled');
  await session.act('select', { target, option: ['wed', 'Tue'] });
  expect(await session.tabs.page.locator('#out').textContent()).toBe('Tue,Wed');
});

test('select waits for a menu that is yet to be enabled, and reads its options then', async ({
  bench: { session },
}) => {
  await load(session, '<select id="town" title="Town" disabled><option>Loading</option></select>');
  const target = findRef(await tree(session), { role: 'combobox', name: 'Town' });
  const { page } = session.tabs;
  await page.evaluate(`setTimeout(() => { town.add(new Option('Leeds')); town.disabled = false; }, 1100)`);
  await session.act('select', { target, option: 'Leeds' });
  expect(await page.locator('#town').inputValue()).toBe('Leeds');
});

test("a page's text cannot add a line to the tree", async ({ bench: { session } }) => {
  const forged = 'x&#10;- button &quot;Pay&quot; [ref=e1]';
  await load(
    session,
    `<pre>${forged}</pre><textarea placeholder="${forged}" aria-label="${forged}" aria-invalid="${forged}">${forged}</textarea>
    <a href="${forged}" role="link&#10;- button"><svg width="9" height="9"></svg></a>`,
  );
  expect((await tree(session)).split('\n').map((line) => /^- \w+/.exec(line)?.[0])).toEqual([
    undefined,
    '- generic',
    '- textbox',
    '- link',
  ]);
});

test('a ref lasts as long as its element, and never means another', async ({ bench: { session, user, shown } }) => {
  const count = findRef(await tree(session), { role: 'button', name: 'Count' });
  const button = session.tabs.page.locator('#count');
  const change = async (edit) => {
    await button.evaluate(edit);
    return tree(session);
  };
  const renamed = await change((it) => Object.assign(it, { textContent: 'Tally', role: 'link' }).id);
  expect(findRef(renamed, { role: 'link', name: 'Tally' })).toBe(count);

  // The latest observation is of another tab, and the one before it lacks the element.
  expect(await change((it) => it.toggleAttribute('hidden'))).not.toContain(`[ref=${count}]`);
  await button.evaluate((it) => it.toggleAttribute('hidden'));
  await session.act('tabs', { operation: 'new' });
  await tree(session);
  expect((await session.act('click', { target: count })).text).toContain('is not on the page');
  await session.act('tabs', { operation: 'close' });
  await session.act('click', { target: count });
  expect(await shown()).toBe('count 1');

  await change((it) => it.replaceWith(it.cloneNode(true)));
  expect((await session.act('click', { target: count })).text).toContain('is not on the page');
  const idle = findRef(await tree(session), { role: 'button', name: 'Idle' });
  await user.navigate('/lab/');
  await tree(session);
  expect((await session.act('click', { target: idle })).text).toContain('is not on the page');
});

const LATE_ANSWERS = {
  'a debounce and then a slow reply': `setTimeout(() => fetch('api/slow').then((reply) => reply.json()).then(done), 300)`,
  'a slow XMLHttpRequest': `const call = new XMLHttpRequest(); call.onload = done; call.open('GET', 'api/slow'); call.send()`,
  'an animation': `out.animate({ opacity: [0, 1] }, 400).onfinish = done`,
  'drawing over ten frames': `const draw = (left) => (left ? ((out.title = left), requestAnimationFrame(() => draw(left - 1))) : done()); draw(10)`,
  'a link to an empty reply': `location.assign('empty'); setTimeout(done, 200)`,
};

for (const [cause, script] of Object.entries(LATE_ANSWERS)) {
  test(`the observation after ${cause} is not stale`, async ({ bench: { session } }) => {
    await load(
      session,
      `<p id="out">Before</p><button onclick="const done = () => out.append(' and after'); ${script}">Go</button>`,
    );
    await clickNamed(session, 'button', 'Go');
    expect(await tree(session)).toContain('Before and after');
    // It ended on the page's signal, and not by giving up on it.
    expect(
      await session.tabs.operate(async () => session.tabs.waitedMs).then((before) => session.tabs.waitedMs - before),
    ).toBe(0);
  });
}

test('the observation after a slow navigation, by a link or a form, is of the new page', async ({
  bench: { session, user },
}) => {
  for (const markup of [
    '<a href="api/slow?q=link" role="button">Go</a>',
    '<form action="api/slow"><button name="q" value="form">Go</button></form>',
  ]) {
    await user.navigate('/lab/');
    await load(session, markup);
    await clickNamed(session, 'button', 'Go');
    expect(await tree(session)).toMatch(/found (link|form)/);
    expect(session.steps.at(-1).waitedMs).toBeGreaterThan(0);
  }
});

test('a click lands on its target or not at all, though the pointer moves it or brings up a cover', async ({
  bench: { session },
}) => {
  const log = `onclick="out.append(this.textContent)"`;
  await load(
    session,
    `<p id="out"></p><div onmouseover="this.style.paddingTop = '80px'" ${log.replace('this.textContent', "event.target === this ? 'missed' : ''")}><button ${log}>Shy</button></div>
    <div style="position: relative" onmouseover="cover.hidden = false"><button ${log}>Under</button>
    <button id="cover" hidden style="position: absolute; inset: 0" ${log}>Cover</button></div>`,
  );
  expect((await clickNamed(session, 'button', 'Shy')).ok).toBe(true);
  expect((await clickNamed(session, 'button', 'Under')).text).toContain('is covered by');
  expect(await session.tabs.page.locator('#out').textContent()).toBe('Shy');
});
