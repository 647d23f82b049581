// Globs as Copilot and Cursor take them: a list, or one text with commas between them.
import { globMatcher } from '../../globs';
import { braces } from '../../libraries';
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

export function matchesGlob(glob: string, path: string): boolean {
  return globMatcher([glob.replace(/^\.?\//, '') || '.'], { dot: true, noextglob: true })(path);
}

/** Braces multiply, so only a few groups are spelt out, and never a range. */
export function expandBraces(glob: string): string[] {
  const isSmall = glob.length < 500 && glob.split('{').length <= 4 && !/\{[^}]*\.\./.test(glob);
  return isSmall && glob.includes('{') ? braces().expand(glob) : [glob];
}
