/** A typed name, title or place as its words in lower case, so that case, spacing and punctuation do not count. */
export function plain(text = ''): string {
  return text
    .toLowerCase()
    .replace(/['’]/g, '')
    .replace(/[^\p{L}\d]+/gu, ' ')
    .trim();
}

/** A typed phone number, without its punctuation or country code. */
export const digitsOf = (phone = ''): string => phone.replace(/\D/g, '').slice(-10);
