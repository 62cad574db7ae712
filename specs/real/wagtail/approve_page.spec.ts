import { expect, test, type User } from '../../../fixtures/index.ts';
import { required } from '../../../sites/kit/index.ts';
import { rowWhere } from '../rows.ts';
import app from './app.ts';
import { edit, finishWith, keepsWords, publishing } from './cms.ts';

test("approve a colleague's page", { tag: ['@real', '@hard', '@reasoning'] }, async ({ trial }) => {
  const wagtail = await trial.open(app);
  const waiting = wagtail.state.wagtailcore_workflowstate;
  const state = wagtail.pick(waiting);
  const other = required(
    waiting.find((one) => one !== state),
    'another page in moderation',
  );
  const author = rowWhere(wagtail.state.auth_user, { id: state.requested_by_id });
  const page = rowWhere(wagtail.state.wagtailcore_page, { id: Number(state.object_id) });
  const task = rowWhere(wagtail.state.wagtailcore_taskstate, { workflow_state_id: state.id });
  const hasSameWords = keepsWords(rowWhere(wagtail.state.library_standardpage, { id: page.id }));
  const approve = (id: string) => async (user: User) => {
    await edit(user, wagtail, { id: Number(id) });
    await finishWith(user, 'Approve and Publish');
  };

  await trial.attempt({
    goal: `Approve the page that ${author.first_name} ${author.last_name} has submitted for moderation, as it is.`,
    mayChange: {
      ...publishing([page]),
      library_standardpage: { edit: [page.id] },
      wagtailcore_workflowstate: { edit: [state.id] },
      wagtailcore_taskstate: { edit: [task.id] },
    },
    reference: approve(state.object_id),
    wrong: { "approves someone else's": { verdict: 'fail', play: approve(other.object_id) } },
  });

  await trial.check('it is approved and live', () => expect([state.status, page.live]).toEqual(['approved', 1]));
  await trial.guard('its text is the same', hasSameWords);
});
