/** A text in lines that fit. A very long word is broken. */
export function wrapped(text: string, fits: (line: string) => boolean): string[] {
  const lines = [''];
  for (const word of text.match(/\S{1,24}\s*/g) ?? []) {
    if (fits(`${lines.at(-1)}${word}`)) lines.push(`${lines.pop()}${word}`);
    else lines.push(word);
  }
  return lines;
}
