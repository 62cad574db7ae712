import {
  BriefcaseBusiness,
  FileSignature,
  Handshake,
  House,
  MailPlus,
  MessagesSquare,
  Plus,
  ReceiptText,
  Telescope,
  Users,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, Route, Switch, useLocation } from 'wouter';
import { Avatar } from './Avatar.tsx';
import { ContractPage, Contracts } from './Contracts.tsx';
import { shell } from './format.ts';
import { HomePage, MyJobsPage } from './Home.tsx';
import { Invitations } from './Invitations.tsx';
import { EditJob, JobPage } from './JobPage.tsx';
import { ListingPage, Listings } from './Listings.tsx';
import { Messages } from './Messages.tsx';
import { OfferForm } from './OfferForm.tsx';
import { OfferPage, Offers } from './Offers.tsx';
import { Payments } from './Payments.tsx';
import { ProfilePage } from './Profile.tsx';
import { Heading } from './parts.tsx';
import { TalentSearch } from './TalentSearch.tsx';
import { DraftWizard, NewJob } from './Wizard.tsx';

const SECTIONS = [
  ['/', 'Home', House],
  ['/jobs', 'My jobs', BriefcaseBusiness],
  ['/talent', 'Find talent', Users],
  ['/market', 'Browse jobs', Telescope],
  ['/invitations', 'Invitations', MailPlus],
  ['/offers', 'Offers', Handshake],
  ['/contracts', 'Contracts', FileSignature],
  ['/messages', 'Messages', MessagesSquare],
  ['/payments', 'Payments', ReceiptText],
] as const;

export function App(): ReactNode {
  const [path] = useLocation();
  const section = `/${path.split('/')[1]}`;
  return (
    <>
      <nav className="rail" aria-label="Main">
        <Link href="/" className="logo">
          <svg viewBox="0 0 32 32" width="30" aria-hidden>
            <path d="M6 8h20M6 14h20M3 20h26M8 20v7M24 20v7" stroke="#6fe7c0" strokeWidth="3.5" strokeLinecap="round" />
          </svg>
          Benchhire
        </Link>
        <Link href="/post" className="button mint">
          <Plus size={17} /> Post a job
        </Link>
        {SECTIONS.map(([href, label, Icon]) => (
          <Link key={href} href={href} className="section" aria-current={href === section ? 'page' : undefined}>
            <Icon size={18} /> {label}
          </Link>
        ))}
        <div className="account">
          <Avatar name={shell.userName} size={36} />
          <div>
            {shell.userName}
            <small>Emberlark Coffee</small>
          </div>
        </div>
      </nav>
      <main>
        <Switch>
          <Route path="/" component={HomePage} />
          <Route path="/post" component={NewJob} />
          <Route path="/drafts/:id/:step">{({ id, step }) => <DraftWizard key={id} id={id} step={step} />}</Route>
          <Route path="/jobs" component={MyJobsPage} />
          <Route path="/jobs/:id">{({ id }) => <JobPage key={id} id={id} />}</Route>
          <Route path="/jobs/:id/edit">{({ id }) => <EditJob key={id} id={id} />}</Route>
          <Route path="/talent" component={TalentSearch} />
          <Route path="/talent/:id">{({ id }) => <ProfilePage key={id} id={id} />}</Route>
          <Route path="/talent/:id/offer">{({ id }) => <OfferForm key={id} freelancerId={id} />}</Route>
          <Route path="/market" component={Listings} />
          <Route path="/market/:id">{({ id }) => <ListingPage id={id} />}</Route>
          <Route path="/invitations" component={Invitations} />
          <Route path="/offers" component={Offers} />
          <Route path="/offers/:id">{({ id }) => <OfferPage id={id} />}</Route>
          <Route path="/contracts" component={Contracts} />
          <Route path="/contracts/:id">{({ id }) => <ContractPage id={id} />}</Route>
          <Route path="/payments" component={Payments} />
          <Route path="/messages/:id?">{({ id }) => <Messages id={id} />}</Route>
          <Route>
            <Heading title="Page not found" hint="The link may be out of date." />
          </Route>
        </Switch>
      </main>
    </>
  );
}
