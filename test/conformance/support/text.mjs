/** Every string inside a value, one a line. */
export function textOf(value) {
  if (typeof value === 'string') return value;
  return value && typeof value === 'object' ? Object.values(value).map(textOf).filter(Boolean).join('\n') : '';
}

/** The first group of each match. */
export const captures = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);

export const jsonLines = (text) =>
  text
    .split('\n')
    .filter((line) => line.startsWith('{"'))
    .map((line) => JSON.parse(line));
