// Globs as Copilot and Cursor take them: a list, or one text with commas between them.
import { braces, picomatch } from '../../libraries';
import { type DataNode, rangeInString, stringsOf } from '../../syntax/tree';
import type { Range } from '../../text';

export interface Glob {
  text: string;
  range: Range;
}

const GLOB = /(?:\{[^{}]*\}|[^,\s])(?:\{[^{}]*\}|[^,])*/g;

export function globsIn(text: string, value: DataNode | undefined): Glob[] {
  return stringsOf(value).flatMap((node) =>
    [...node.value.matchAll(GLOB)].map((match) => {
      const glob = match[0].trimEnd();
      return { text: glob, range: rangeInString(text, node, match.index, match.index + glob.length) };
    }),
  );
}

/** Many stars make a pattern backtrack for minutes, so such a glob counts as matching nothing. */
const MAX_STARS = 12;

export function matchesGlob(glob: string, path: string): boolean {
  const isTame = glob.length < 1000 && glob.split('*').length <= MAX_STARS;
  return isTame && picomatch().isMatch(path, glob.replace(/^\.?\//, '') || '.', { dot: true, noextglob: true });
}

/** Braces multiply, so only a few groups are spelt out, and never a range. */
export function expandBraces(glob: string): string[] {
  const isSmall = glob.length < 500 && glob.split('{').length <= 4 && !/\{[^}]*\.\./.test(glob);
  return isSmall && glob.includes('{') ? braces().expand(glob) : [glob];
}
