import { existsSync, statSync } from 'node:fs';
import type { Cookie } from '@playwright/test';
import { UserError } from '../../common/errors.ts';
import { unfenced } from '../../common/files/data-file.ts';
import { readText } from '../../common/read-text.ts';

const MAX_JAR_BYTES = 5 * 1024 * 1024;
const HTTP_ONLY = /^#HttpOnly_/i;
// The latest that Chromium takes.
const MAX_EXPIRY = 253_402_300_799;

export type JarCookie = Omit<Cookie, 'sameSite'>;

/** A Netscape cookie file, as curl and browser extensions save it. No error quotes a line, which holds a secret. */
export function readCookieJar(file: string): JarCookie[] {
  if (!existsSync(file) || !statSync(file).isFile()) throw new UserError(`The cookie jar ${file} does not exist.`);
  if (statSync(file).size > MAX_JAR_BYTES) throw new UserError(`${file} is larger than a cookie jar's limit of 5 MB.`);
  const cookies = parseCookieJar(unfenced(readText(file)), file);
  if (cookies.length === 0) throw new UserError(`${file} holds no cookie. Export it again.`);
  return cookies;
}

export function parseCookieJar(text: string, file: string): JarCookie[] {
  return text.split('\n').flatMap((written, index) => {
    // A spreadsheet may have quoted every field.
    const line = written
      .trim()
      .replace(/^"(.*)"$/, (_, inner: string) => inner.replaceAll('"\t"', '\t').replaceAll('""', '"'))
      .trim();
    if (line === '' || (line.startsWith('#') && !HTTP_ONLY.test(line))) return [];
    // An editor or a paste turns tabs into spaces.
    const fields = line.replace(HTTP_ONLY, '').split(line.includes('\t') ? '\t' : /\s+/);
    const [domain = '', subdomains = '', path = '', secure = '', expiry = '', name, ...value] = fields.map((one) =>
      one.trim(),
    );
    const isFlag = (flag: string): boolean => /^(true|false)$/i.test(flag);
    if (
      name === undefined ||
      !isFlag(subdomains) ||
      !isFlag(secure) ||
      !path.startsWith('/') ||
      !/^(-?\d+(\.\d+)?(e\+?\d+)?)?$/i.test(expiry) ||
      (line.includes('\t') && value.length > 1)
    ) {
      throw new UserError(
        `${file}, line ${index + 1}: a cookie has seven fields, with tabs between them: domain, TRUE or FALSE, path, TRUE or FALSE, expiry (in digits alone), name and value.`,
      );
    }
    const host = domain.replace(/^\./, '');
    return {
      name,
      value: value.join(' '),
      domain: /true/i.test(subdomains) ? `.${host}` : host,
      path,
      expires: Number(expiry) > 0 ? Math.min(Number(expiry), MAX_EXPIRY) : -1,
      httpOnly: HTTP_ONLY.test(line),
      secure: /true/i.test(secure),
    };
  });
}
