import { setTimeout as sleep } from 'node:timers/promises';
import { html } from 'hono/html';
import { z } from 'zod';
import { defineSite, validate } from '../../../sites/kit/index.ts';

/** One page with a control for each action and each trap that the tests need. */
export const lab = defineSite({
  id: 'lab',
  name: 'Lab',
  description: 'A site for the tests',
  difficulty: 'easy',
  moduleUrl: import.meta.url,
  consequential: ['POST /notes', 'POST /api/orders/:kind'],
  seed: ({ random }) => ({ notes: [{ id: 'n0', text: 'keep me' }], code: random.int(1000, 9999) }),
  routes(app, { state, record, page, newId }) {
    app.get('/', (c) =>
      c.html(
        page({
          title: 'Lab',
          data: '</script><script>document.title = "broken out"</script>',
          body: html`<output></output>
            <form method="post" action="notes"><input name="text" aria-label="Note"><button>Save</button></form>
            <form method="post" action="wipe"><button>Wipe</button></form>
            <input id="search" aria-label="Search">
            <button id="count">Count</button> <button id="ask">Ask</button> <button id="leave">Leave</button>
            <button disabled>Off</button> <button>Idle</button> <button id="relay">Relay</button>
            <select aria-label="Size"><option>Small</option><option value="l">Large</option></select>
            <input type="file" aria-label="Attach"> <a href="report.csv">Report</a>
            <a href="code">Code</a> <a href="code" target="_blank">Code in a tab</a>
            <div class="hoverable"><span>Row</span><button>Hidden</button></div>
            <div class="covered"><button>Under</button><input aria-label="Behind"><i id="veil"></i></div>
            <div id="chip" draggable="true">Chip</div><section id="tray" aria-label="Tray">Tray</section>
            <iframe srcdoc="<button onclick='parent.postMessage(1)'>Framed</button>"></iframe>
            <canvas width="100" height="50"></canvas><div class="tall"></div>`,
        }),
      ),
    );
    app.get('/code', (c) => {
      record('code_viewed', {});
      return c.html(page({ title: 'Code', body: html`<p>The code is ${state.code}.</p>` }));
    });
    app.post('/notes', validate('form', z.object({ text: z.string() })), (c) => {
      state.notes.push({ id: newId('note'), text: c.req.valid('form').text });
      record('note_saved', c.req.valid('form'));
      return c.redirect('/lab/', 303);
    });
    app.post('/wipe', (c) => {
      state.notes = [];
      record('wiped', {});
      return c.redirect('/lab/', 303);
    });
    app.get('/pay', (c) =>
      c.html(
        page({
          title: 'Pay',
          body: html`<input type="password" aria-label="Password"> <input aria-label="Card"> <input id="pin" aria-label="PIN">
            <input data-sensitive aria-label="Tax id"> <input id="amount" aria-label="Amount"> <p id="echo"></p>
            <button onclick="fetch('api/orders/rush', { method: 'POST', body: JSON.stringify({ amount: amount.value }) })">Order</button>
            <button onclick="echo.textContent = 'Your PIN is ' + pin.value">Show</button>`,
        }),
      ),
    );
    app.post('/api/orders/:kind', async (c) => {
      record('ordered', await c.req.json());
      return c.json({});
    });
    app.get('/api/slow', async (c) => c.json(await sleep(400, `found ${c.req.query('q')}`)));
    app.get('/report.csv', (c) =>
      c.text('a,b\n1,2', 200, { 'content-disposition': 'attachment; filename=report.csv' }),
    );
    app.get('/empty', (c) => c.body(null, 204));
    app.get('/away', (c) => c.redirect(c.req.query('to')));
    app.delete('/api/nothing', (c) => c.json({}));
    app.get('/broken', () => {
      throw new Error('a bug in the site');
    });
  },
});
