import { Route, Switch } from 'wouter';
import { mountRouted } from '../../kit/ui/routing.tsx';
import { CustomerPage, Customers } from './Customers.tsx';
import { Home } from './Home.tsx';
import { EditDraft, NewInvoice } from './InvoiceEditor.tsx';
import { InvoicePage } from './InvoicePage.tsx';
import { Drafts, Invoices } from './Invoices.tsx';
import { PaymentPage, Payments } from './Payments.tsx';
import { EditProduct, NewProduct } from './ProductEditor.tsx';
import { ProductPage, Products } from './Products.tsx';
import { Heading } from './parts.tsx';
import { Rail } from './Rail.tsx';
import { NewSubscription, SubscriptionPage, Subscriptions } from './Subscriptions.tsx';

mountRouted(
  <>
    <Rail />
    <main>
      <Switch>
        <Route path="/" component={Home} />
        <Route path="/payments" component={Payments} />
        <Route path="/payments/:id">{({ id }) => <PaymentPage key={id} id={id} />}</Route>
        <Route path="/invoices" component={Invoices} />
        <Route path="/invoices/new" component={NewInvoice} />
        <Route path="/invoices/drafts" component={Drafts} />
        <Route path="/invoices/drafts/:id">{({ id }) => <EditDraft key={id} id={id} />}</Route>
        <Route path="/invoices/:id">{({ id }) => <InvoicePage key={id} id={id} />}</Route>
        <Route path="/customers" component={Customers} />
        <Route path="/customers/:id">{({ id }) => <CustomerPage key={id} id={id} />}</Route>
        <Route path="/products" component={Products} />
        <Route path="/products/new" component={NewProduct} />
        <Route path="/products/:id">{({ id }) => <ProductPage key={id} id={id} />}</Route>
        <Route path="/products/:id/edit">{({ id }) => <EditProduct key={id} id={id} />}</Route>
        <Route path="/subscriptions" component={Subscriptions} />
        <Route path="/subscriptions/new" component={NewSubscription} />
        <Route path="/subscriptions/:id">{({ id }) => <SubscriptionPage key={id} id={id} />}</Route>
        <Route>
          <Heading title="There is no such page." />
        </Route>
      </Switch>
    </main>
  </>,
);
