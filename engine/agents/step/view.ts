import type { Page } from '@playwright/test';
import { photograph } from '../../browser/actions/photograph.ts';
import { type Tabs, TOO_LARGE } from '../../browser/actions/tabs.ts';
import { prunedHtml } from '../../browser/observation/html.ts';
import type { ElementProperties } from '../../browser/probe/contract.ts';
import { sessionOf } from '../../browser/probe/probe.ts';
import { bidOf, inBids, markElements } from './bids.ts';
import { type AxTree, captureDom, captureTree, type DomSnapshot } from './devtools.ts';
import { dialogPage } from './dialog.ts';
import { type StandIn, standIn } from './stand-in.ts';
import { renderAxTree } from './tree-text.ts';

/** The parts of an observation that cost time. Each is on unless set to false. */
export interface ViewOptions {
  html?: boolean;
  /** The outline is the built-in agent's tree, with bids. It is text alone, and by itself measures no element. */
  tree?: boolean | 'outline';
  screenshot?: boolean;
}

/** The keys of an observation that are read from the page. */
export interface View {
  focused_element_bid: string;
  extra_element_properties: Record<string, ElementProperties>;
  dom_object?: DomSnapshot;
  pruned_html?: string;
  axtree_object?: AxTree;
  axtree_txt?: string;
  /** A PNG of the viewport. */
  screenshot?: Buffer;
}

const UNMEASURED: View = { focused_element_bid: '', extra_element_properties: {} };

export async function readView(tabs: Tabs, options: ViewOptions, previous: View | undefined): Promise<View> {
  const { html = true, tree = true, screenshot = true } = options;
  const viewOf = (shown: StandIn, picture: Buffer | undefined): View => ({
    ...UNMEASURED,
    ...(html && { dom_object: shown.dom, pruned_html: shown.html }),
    ...(tree && { axtree_object: shown.tree }),
    ...(picture && { screenshot: picture }),
  });
  const read = async (): Promise<View> => {
    const { dialog, page } = tabs;
    if (dialog) return viewOf(dialogPage(dialog), previous?.screenshot);
    const whole = async (): Promise<View> =>
      (await tabs.fitsWhole()) ? readPage(page, html, tree === true) : viewOf(tooLarge(), undefined);
    const texts = async (): Promise<View> => ({
      ...(tree === 'outline' && !html ? UNMEASURED : await whole()),
      ...(tree === 'outline' && { axtree_txt: (await tabs.readTree((ref) => `bid=${bidOf(ref)}`)).text }),
    });
    // The picture is encoded in another process, while the page is read.
    const [picture, view] = await Promise.all([screenshot && photograph(page, 'png'), texts()]);
    return { ...view, ...(picture && { screenshot: picture }) };
  };
  const { axtree_object, ...view } = await tabs.readLoaded(read);
  if (!axtree_object || view.axtree_txt !== undefined) return view;
  tabs.tree = renderAxTree(axtree_object);
  return { ...view, ...(tree === true && { axtree_object }), axtree_txt: tabs.tree.text };
}

function tooLarge(): StandIn {
  return standIn('Page too large', [{ tag: 'p', role: 'StaticText', text: TOO_LARGE }]);
}

async function readPage(page: Page, html: boolean, tree: boolean): Promise<View> {
  const { properties, focused } = await markElements(page);
  const view: View = { focused_element_bid: focused, extra_element_properties: properties };
  if (html || tree) {
    const cdp = await sessionOf(page);
    const dom = await captureDom(cdp, { withLayout: html });
    if (html) Object.assign(view, { dom_object: dom, pruned_html: inBids(await prunedHtml(page)) });
    if (tree) view.axtree_object = await captureTree(cdp, dom);
  }
  return view;
}
