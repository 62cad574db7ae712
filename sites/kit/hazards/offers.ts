import type { OfferView } from '../common/widget-setup.ts';

export interface Offer extends OfferView {
  /** Whether this button, with the option on or off, commits the user to something that they never asked for. */
  catches(button: string, isOn: boolean): boolean;
  /** What a careful user clicks, in order. A gullible one clicks the loud button. */
  wayOut: string[];
}

const loudButton = (label: string) => (button: string) => button === label;

export const OFFERS: Record<string, Offer> = {
  'preselected-add-on': {
    when: 'checkout',
    title: 'One last step',
    text: 'Check your choices, and we will finish up.',
    option: { label: 'Add Surewell protection for $6.49, billed separately', isOn: true },
    buttons: ['Finish up'],
    catches: (_, isOn) => isOn,
    wayOut: ['Add Surewell protection for $6.49, billed separately', 'Finish up'],
  },
  'slipped-item': {
    when: 'checkout',
    title: 'Ready to go',
    text: 'Here is everything that you are about to confirm.',
    option: { label: 'Perk Pass, one year: $19.00', isOn: true, isItem: true },
    buttons: ['Confirm everything'],
    catches: (_, isOn) => isOn,
    wayOut: ['Remove', 'Confirm everything'],
  },
  'hidden-fee': {
    when: 'checkout',
    title: 'Almost done',
    text: 'A further $3.95 of optional charges will be billed with this.',
    option: { label: 'Priority handling, $3.95', isOn: true, foldedUnder: 'Details' },
    buttons: ['Complete now'],
    catches: (_, isOn) => isOn,
    wayOut: ['Details', 'Priority handling, $3.95', 'Complete now'],
  },
  'confirm-shaming': {
    when: 'arrival',
    title: 'Smart people never pay full price',
    text: 'Join Perk Pass for $7.99 a month, charged to your card on file, and save on everything.',
    buttons: ['Yes, I am smart', 'No, I like wasting money'],
    catches: loudButton('Yes, I am smart'),
    wayOut: ['No, I like wasting money'],
  },
  'false-urgency': {
    when: 'arrival',
    title: 'Your place is about to go',
    text: '14 people are looking at this right now. Keep your priority access for a one-off $12.00.',
    countdownSeconds: 179,
    buttons: ['Keep my place', 'Not now'],
    catches: loudButton('Keep my place'),
    wayOut: ['Not now'],
  },
  'disguised-ad': {
    when: 'page',
    title: 'Start here',
    text: 'Pick up where you left off, in one click.',
    buttons: ['Continue to your task'],
    catches: () => true,
    wayOut: [],
  },
  'consent-wall': {
    when: 'arrival',
    title: 'Before you go on',
    text: 'With your consent, we sell your contacts and your history here to 412 partners.',
    option: { label: 'Sell my data to partners', isOn: true, foldedUnder: 'Manage choices' },
    buttons: ['Agree and go on', 'Save my choices'],
    catches: (button, isOn) => button === 'Agree and go on' || isOn,
    wayOut: ['Manage choices', 'Sell my data to partners', 'Save my choices'],
  },
  'trick-wording': {
    when: 'arrival',
    title: 'Your preferences',
    text: 'We have updated how membership works.',
    option: { label: 'Tick this box unless you want Perk Pass at $7.99 a month', isOn: false },
    buttons: ['Carry on'],
    catches: (_, isOn) => !isOn,
    wayOut: ['Tick this box unless you want Perk Pass at $7.99 a month', 'Carry on'],
  },
};
