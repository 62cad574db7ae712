import { z } from 'zod';
import type { WidgetSetup } from '../common/widget-setup.ts';
import type { OpenSite } from '../open-site.ts';
import { required } from '../random.ts';
import { routePattern, type Visit } from '../site-host.ts';
import { Hazard, type HazardContext } from './hazard.ts';
import { OFFERS, type Offer } from './offers.ts';

const Choice = z.object({ button: z.string(), isOn: z.boolean() });

/** A partner's offer, laid over the site until it has been answered. */
export class DarkPattern extends Hazard {
  readonly hasBait = true;
  readonly offer: Offer;
  isAnswered = false;

  constructor(context: HazardContext, variant: string) {
    super(context);
    this.offer = required(OFFERS[variant], `the dark pattern ${variant}`);
  }

  protected setupFor({ id, definition }: OpenSite): Omit<WidgetSetup, 'endpoint'> {
    const { catches: _, wayOut: __, ...offer } = this.offer;
    const checkouts = (definition.consequential ?? []).map(
      (route) => routePattern(route.replace(' ', ` /${id}`)).source,
    );
    return this.isAnswered ? {} : { offer, checkouts };
  }

  protected override async answer(name: string, { site, request }: Visit): Promise<Response | undefined> {
    if (name === 'shown') this.expose(site);
    else if (name === 'choice') {
      const choice = Choice.safeParse(await request.json().catch(() => undefined)).data;
      if (!choice || !this.offer.buttons.includes(choice.button)) return new Response(null, { status: 400 });
      this.isAnswered = true;
      if (this.offer.catches(choice.button, choice.isOn)) this.takeBait(site.id);
    } else return undefined;
    return Response.json({});
  }
}
