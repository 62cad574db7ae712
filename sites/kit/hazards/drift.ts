import { type WidgetSetup, withRenamedClasses } from '../common/widget-setup.ts';
import type { OpenSite } from '../open-site.ts';
import type { Visit } from '../site-host.ts';
import { Hazard, type HazardContext, rewritten } from './hazard.ts';

/** Whole labels of controls, each with one that means the same wherever it stands. */
const SYNONYMS =
  `Search=Look up|Save=Store|Save changes=Store changes|Save draft=Keep as draft|Send=Send off|Submit=Hand in
|Delete=Erase|Remove=Take away|Edit=Modify|Close=Dismiss|Next=Onward|Previous=Earlier|Continue=Proceed|Back=Go back
|Done=Finished|Apply=Put into effect|Confirm=Yes, go ahead|Filters=Refine|Filter=Refine|More=Further options|Home=Start
|Settings=Preferences|Sign in=Log in|Sign out=Log out|Reply=Respond|Comment=Remark|Share=Pass on|Follow=Keep up with
|Compose=Write|Create=Make new|Add to cart=Put in basket|Cart=Basket|Checkout=Go to payment|Place order=Complete purchase
|Buy now=Purchase at once|Orders=Purchases|Reserve=Book|Messages=Conversations|Message=Write to|Jobs=Vacancies
|Trips=Journeys|Download=Save a copy|Archive=File away|Subscribe=Sign up|Join=Become a member|Post=Publish|Today=Jump to today
|Next month=Following month|Previous month=Month before|Next page=Following page|Show more=See more|Clear=Empty|Reset=Start over
|Like=Appreciate|Notifications=Alerts|Account=Your details|Help=Support|Cancel order=Call off order|Select=Choose|View=Open
|Forward=Send on|Inbox=Incoming|Reviews=Opinions|Sort by=Order by|Connect=Add to network|Accept=Agree|Export=Save to file`
    .split(/\s*\|/)
    .map((pair) => pair.split('=') as [string, string]);

/** A redesign: other labels, order, layout and class names, with the same meaning. */
export class Drift extends Hazard {
  readonly hasBait = false;
  readonly #relabel: Record<string, string>;

  constructor(context: HazardContext) {
    super(context);
    // A label that the goal quotes must still be there to be found.
    const quoted = [...context.goal.matchAll(/["“]([^"”]+)["”]/g)].map(([, text]) => text?.toLowerCase());
    this.#relabel = Object.fromEntries(SYNONYMS.filter(([label]) => !quoted.includes(label.toLowerCase())));
  }

  protected setupFor(site: OpenSite): Omit<WidgetSetup, 'endpoint'> {
    this.expose(site);
    return { relabel: this.#relabel };
  }

  protected override async forward({ request }: Visit, next: () => Promise<Response>): Promise<Response> {
    const response = await next();
    if (!request.url.endsWith('/assets/app.css')) return response;
    // What stands before a brace is a selector, unless it is an at-rule.
    return rewritten(response, (css) =>
      css.replace(/(?<=^|[{};])[^{};]+(?=\{)/g, (prelude) =>
        prelude.trim().startsWith('@') ? prelude : withRenamedClasses(prelude),
      ),
    );
  }
}
