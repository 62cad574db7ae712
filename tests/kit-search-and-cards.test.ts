import { expect, test } from '@playwright/test';
import fc from 'fast-check';
import { CardFields, cardNumber, matchesWords, Random, readCard } from '../sites/kit/index.ts';

test('a search finds words however they are split, spelt or counted', () => {
  const found = [
    ['usbc hub', 'USB-C Hubs'],
    ['usb c', 'USBC hub'],
    ['bottle 32 oz', 'Bottle, 32oz'],
    ['32oz bottles', 'Bottle, 32 oz'],
    ['1.5l', 'Kettle, 1.5 L'],
    ['head phones', 'Wireless Headphones'],
    ['padthai', 'Pad Thai'],
    ['batteries', 'Battery life'],
    ['curry', 'Two curries'],
    ['sandwiches', 'Club Sandwich'],
    ['creme brulee', 'Crème Brûlée'],
    ['smørrebrød', 'Smorrebrod'],
    ['mac and cheese', 'Mac & Cheese'],
    ['wirel', 'Wireless'],
  ];
  expect(found.filter(([query, text]) => !matchesWords(query, text))).toEqual([]);
});

test('a search does not find a part of a word, other figures, or half of what is asked', () => {
  const missed = [
    ['theme', 'the menu'],
    ['phones', 'Headphones'],
    ['15', 'Kettle, 1.5 L'],
    ['1.5', 'Kettle, 15 L'],
    ['32 oz', 'Bottle, 24 oz'],
    ['notes', 'not here'],
    ['usbc kettle', 'USB-C Hub'],
  ];
  expect(missed.filter(([query, text]) => matchesWords(query, text))).toEqual([]);
});

test('any words of a text find it, in any order and case', () => {
  const words = fc.array(fc.stringMatching(/^[a-zé0-9]{1,8}$/), { minLength: 1, maxLength: 6 });
  const texts = words.chain((all) => fc.tuple(fc.constant(all), fc.shuffledSubarray(all)));
  fc.assert(
    fc.property(texts, ([all, some]) => matchesWords(some.join(' ').toUpperCase(), all.join('-'))),
    { seed: 1 },
  );
});

test('a card is read from what is printed on it, and a mistyped or expired one is refused', () => {
  const printed = { number: '5555 5555 5555 4444', expiry: '5 / 2026', securityCode: '123', zip: '60201' };
  const read = (fields) => readCard(CardFields.parse({ ...printed, ...fields }), '2026-05-31');
  expect(read({})).toEqual({ brand: 'Orbico', last4: '4444', expiry: '2026-05' });
  expect(read({ number: '3782-822463-10005', securityCode: '1234' }).last4).toBe('0005');
  expect(() => read({ number: '5555 5555 5555 4445' })).toThrow('not valid');
  expect(() => read({ expiry: '04/26' })).toThrow('expired');
  expect(() => read({ expiry: '13/26' })).toThrow('MM/YY');
  expect(() => read({ securityCode: '1234' })).toThrow('3 digits');
  for (let seed = 0; seed < 20; seed++) {
    const number = cardNumber(new Random(seed, 'card'));
    expect(read({ number }).last4).toBe(number.slice(-4));
  }
});
