import { button } from '../../../specs/finders.ts';
import { addChecklistItem, cardTitle, lane, swatch } from '../../../specs/taskflow/board.ts';

export const solutions = {
  async taskflow_drag_and_edit(user) {
    await user.drag(cardTitle(user, 'Write unit tests'), lane(user, 'In Progress'));
    await user.click(cardTitle(user, 'Design API schema'));
    await user.click(user.getByRole('checkbox', { name: 'Define endpoints' }));
    await addChecklistItem(user, 'Add rate limiting');
    await user.click(button(user, 'Close card'));
    await user.hover(cardTitle(user, 'Deploy staging build'));
    await user.click(lane(user, 'Review').getByRole('listitem').getByRole('button'));
    await user.fill(user.getByLabel('Card title'), 'Deploy production build');
    await user.press('Enter');
  },

  async taskflow_full_workflow(user) {
    await user.click(lane(user, 'Review').getByRole('button', { name: 'Add a card' }));
    await user.type('Security audit\n');
    await user.click(cardTitle(user, 'Security audit'));
    await user.click(button(user, 'Labels'));
    await user.click(swatch(user, 'red'));
    await addChecklistItem(user, 'Run OWASP scan');
    await user.click(user.getByRole('checkbox'));
    await user.press('Escape');
    await user.drag(cardTitle(user, 'Security audit'), lane(user, 'Done'));
    await user.click(button(user, 'Board menu'));
    await user.click(swatch(user, 'red'));
  },
};
