import { Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link, useLocation, useSearchParams } from 'wouter';
import { formatDay } from '../../kit/common/dates.ts';
import { formatCents } from '../../kit/common/money.ts';
import { api } from '../../kit/ui/api.ts';
import { Form, Refusal } from '../../kit/ui/Form.tsx';
import { useSubmission } from '../../kit/ui/forms.ts';
import { useResource } from '../../kit/ui/hooks.ts';
import type { Choices, SubscriptionRow } from '../model.ts';
import { customerLink, SUBSCRIPTION_COLUMNS } from './columns.tsx';
import { formatInterval } from './format.ts';
import { Items, Totals } from './Items.tsx';
import { blankLine, CustomerField, itemsOf, LineFields, offerTo, type TypedLine, typedLines } from './LineFields.tsx';
import { Facts, FormDialog, Heading } from './parts.tsx';
import { List } from './Table.tsx';

const planOf = (lines: TypedLine[]): object[] =>
  lines.map(({ productId, quantity }) => ({ productId, quantity: Number(quantity) }));

export function Subscriptions(): ReactNode {
  return (
    <>
      <Heading title="Subscriptions">
        <Link href="/subscriptions/new" className="button primary">
          <Plus /> New subscription
        </Link>
      </Heading>
      <List
        list="subscriptions"
        dated="Period ends"
        statuses={['Active', 'Paused', 'Ending', 'Canceled']}
        columns={SUBSCRIPTION_COLUMNS}
      />
    </>
  );
}

export function NewSubscription(): ReactNode {
  const [params] = useSearchParams();
  const [, navigate] = useLocation();
  const { data: choices } = useResource<Choices>('choices');
  const [customerId, setCustomerId] = useState(params.get('customer') ?? '');
  const [lines, setLines] = useState([blankLine()]);
  const { run, error, isBusy } = useSubmission();
  if (!choices) return null;
  const { currency, products } = offerTo(customerId, choices);
  const items = itemsOf(lines, currency);
  const start = (): Promise<void> =>
    api<{ id: string }>('POST', 'subscriptions', { customerId, lines: planOf(lines) }).then(({ id }) =>
      navigate(`/subscriptions/${id}`),
    );
  return (
    <>
      <Heading kind="Subscription" title="New subscription" />
      <Form className="bill" onSubmit={() => run(start)}>
        <CustomerField customers={choices.customers} value={customerId} onChange={setCustomerId} />
        <LineFields lines={lines} products={products.filter(({ interval }) => interval)} onChange={setLines} />
        {items.every(({ quantity, unitCents }) => quantity * unitCents > 0) && (
          <Totals bill={{ lines: items }} currency={currency} />
        )}
        <Refusal error={error} />
        <div className="actions">
          <small>It starts today, and its first invoice is sent at once.</small>
          <button type="submit" className="primary" disabled={isBusy}>
            Start subscription
          </button>
        </div>
      </Form>
    </>
  );
}

export function SubscriptionPage({ id }: { id: string }): ReactNode {
  const path = `subscriptions/${id}`;
  const { data: subscription, error, reload } = useResource<SubscriptionRow>(path);
  const [lines, setLines] = useState<TypedLine[]>();
  const { data: choices } = useResource<Choices>(lines && 'choices');
  const [isCanceling, setCanceling] = useState(false);
  const pausing = useSubmission();
  if (!subscription) return error && <Heading title={error} />;
  const { status, customer, currency } = subscription;
  const [renews, billed] = [formatDay(subscription.renews), formatInterval(subscription.interval)];
  return (
    <>
      <Heading kind={`Subscription ${id}`} title={customer} status={status}>
        {status === 'Canceled' ? (
          <small>A canceled subscription cannot be changed or resumed.</small>
        ) : (
          <>
            <button type="button" onClick={() => setLines(typedLines(subscription.lines))}>
              Change items
            </button>
            <button
              type="button"
              onClick={() => pausing.run(() => api('PATCH', path, { isPaused: status === 'Active' }).then(reload))}
            >
              {status === 'Active' ? 'Pause' : 'Resume'}
            </button>
            <button type="button" onClick={() => setCanceling(true)}>
              Cancel subscription
            </button>
          </>
        )}
      </Heading>
      <Refusal error={pausing.error} />
      <Facts
        facts={{
          Customer: customerLink(subscription),
          Amount: formatCents(subscription.cents, subscription),
          Billed: billed,
          Started: formatDay(subscription.since),
          [status === 'Active' ? 'Next invoice' : 'Period ends']: renews,
        }}
      />
      <Items bill={subscription} currency={currency} />
      {lines && choices && (
        <FormDialog
          title="Change items"
          action="Save items"
          onClose={() => setLines(undefined)}
          onSubmit={() => api('PUT', path, { lines: planOf(lines) }).then(reload)}
        >
          <LineFields
            lines={lines}
            products={offerTo(subscription.customerId, choices).products.filter(
              ({ interval }) => formatInterval(interval) === billed,
            )}
            onChange={setLines}
          />
          <small>The new amount applies from the next invoice.</small>
        </FormDialog>
      )}
      {isCanceling && (
        <FormDialog
          title={`Cancel for ${customer}?`}
          action="Confirm cancellation"
          onClose={() => setCanceling(false)}
          onSubmit={(fields) => api('POST', `${path}/cancel`, Object.fromEntries(fields)).then(reload)}
        >
          <div className="choices">
            <label>
              <input type="radio" name="when" value="now" /> Immediately
            </label>
            <label>
              <input type="radio" name="when" value="period end" /> On {renews}
            </label>
          </div>
          <p>Nothing is refunded. A subscription that has ended cannot be resumed.</p>
        </FormDialog>
      )}
    </>
  );
}
