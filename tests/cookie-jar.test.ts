import { expect, test } from '@playwright/test';
import fc from 'fast-check';
import { parseCookieJar } from '../engine/browser/cookie-jar.ts';

test('a cookie jar reads the same with tabs or spaces, and a bad line is named but not quoted', () => {
  fc.assert(
    fc.property(
      fc.stringMatching(/^[\w=%]{0,20}$/),
      fc.constantFrom('\t', '  '),
      fc.constantFrom('TRUE', 'true'),
      (value, gap, yes) => {
        const line = ['#HttpOnly_example.com', yes, '/', yes, '0', 'id', value].join(gap);
        expect(parseCookieJar(`# Netscape HTTP Cookie File\n\n${line}\n`, 'jar')).toEqual([
          { name: 'id', value, domain: '.example.com', path: '/', expires: -1, httpOnly: true, secure: true },
        ]);
      },
    ),
    { seed: 1 },
  );
  expect(() => parseCookieJar('a.example\tTRUE\t/\tTRUE\t1.893.456.000\tid\t7', 'jar')).toThrow('line 1');
  expect(() => parseCookieJar('\nid=secret', 'jar')).toThrow(/^jar, line 2: (?!.*secret)/);
});
