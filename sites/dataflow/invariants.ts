import { type Invariants, sum } from '../kit/index.ts';
import { allDiffer, allExist } from '../kit/references.ts';
import { revenueOf } from './figures.ts';
import type { State } from './model.ts';

export const invariants: Invariants<State> = {
  "a quarter's months add up to its regions": ({ quarters }) =>
    quarters.every((quarter) => sum(quarter.months) === revenueOf(quarter)),
  'a metric has one widget at most': ({ widgets, metrics }) => {
    const ids = widgets.map(({ metricId }) => metricId);
    return allDiffer(ids) && allExist(ids, metrics);
  },
  'a report goes to one member or more, each once': ({ reports, members }) =>
    reports.every(
      ({ recipientIds }) => recipientIds.length > 0 && allDiffer(recipientIds) && allExist(recipientIds, members),
    ),
  'a report has a name of its own, and a day just when it is weekly': ({ reports }) =>
    allDiffer(reports.map(({ name }) => name)) &&
    reports.every(({ frequency, weekday }) => (frequency === 'Weekly') === (weekday !== null)),
};
