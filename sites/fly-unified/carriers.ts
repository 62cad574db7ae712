import type { Carrier } from './model.ts';

export const CARRIERS: Carrier[] = [
  { id: 'larkspire', name: 'Larkspire Air', color: '#2563c9', rating: 4.3 },
  { id: 'veridane', name: 'Veridane Airways', color: '#0f8a6c', rating: 4.0 },
  { id: 'kestrova', name: 'Kestrova Airlines', color: '#b82d45', rating: 3.7 },
  { id: 'solmere', name: 'Solmere Air', color: '#d98308', rating: 3.3 },
  { id: 'tamarune', name: 'Tamarune Airways', color: '#6d43b8', rating: 4.7 },
  { id: 'brightfen', name: 'Brightfen Airlines', color: '#14788f', rating: 3.7 },
];

/** Stars and text, by carrier. */
export const REVIEWS: Record<string, [number, string][]> = {
  larkspire: [
    [5, 'Pushed back on the minute, and the crew found room for my cello without any fuss.'],
    [4, 'Decent legroom even at the back. The wifi dropped for an hour, but they refunded it before I asked.'],
    [4, 'Boarding by rows actually works here. Coffee is grim, so bring your own.'],
  ],
  veridane: [
    [4, 'Our connection was tight and someone met us at the gate to walk us through. Bags made it too.'],
    [5, 'Flew overnight with a toddler. They warmed bottles twice and dimmed the cabin early.'],
    [3, 'Fine flight, tired plane. My screen only worked if I pressed the very corner of it.'],
  ],
  kestrova: [
    [4, 'Hot meal on a three-hour flight, which I had not seen in years. Seats are on the firm side.'],
    [3, 'Gate changed three times and the board was always the last to know. Landed on time, somehow.'],
    [4, 'The exit row was worth the money at six foot four. Would book again.'],
  ],
  solmere: [
    [3, 'You get what you pay for. They do measure carry-ons, so check yours at home.'],
    [2, 'Two hours on the tarmac with one cup of water. The crew were kind but had no news to give.'],
    [5, 'Half the price of anyone else that week, new aircraft, no complaints from me.'],
  ],
  tamarune: [
    [5, 'Best economy cabin I have sat in. Real cutlery, a proper pillow, and I slept for six hours.'],
    [5, 'Left my glasses in the seat pocket and they were at my hotel by dinner.'],
    [4, 'Lovely on board. The check-in line took forty minutes, so leave some slack.'],
  ],
  brightfen: [
    [4, 'Quiet, clean and early. Power at every seat, which saved my presentation.'],
    [3, 'My suitcase came a day after I did. They paid for the toothbrush and shirt, eventually.'],
    [4, 'Cheerful crew, and the ginger biscuits deserve their reputation.'],
  ],
};
