// Users' globs, matched so that none can throw or backtrack for long.
import type { Ignore, Options as IgnoreOptions } from 'ignore';
import type { PicomatchOptions } from 'picomatch';
import { ignore, picomatch } from './libraries';
import { MAX_PATH_LENGTH } from './limits';

type Matcher = (path: string) => boolean;

/** A set of gitignore lines. */
export function gitignore(lines: string | readonly string[], options?: IgnoreOptions): Ignore {
  const usable = (typeof lines === 'string' ? lines.split(/\r?\n/) : lines).filter(
    (line) => line.length <= MAX_PATH_LENGTH,
  );
  return ignore()({ allowRelativePaths: true, ...options }).add(usable);
}

/** The time that picomatch takes grows with the power of the stars in one name, and of the `**` in one path. */
function backtracks(glob: string): boolean {
  const stars = (part: string, star: RegExp): number => part.match(star)?.length ?? 0;
  return glob
    .split(',')
    .some((part) => stars(part, /\*\*/g) > 4 || part.split('/').some((name) => stars(name, /\*+/g) > 3));
}

function matcherOf(glob: string, options: PicomatchOptions): Matcher {
  if (glob === '' || glob.length > MAX_PATH_LENGTH) return () => false;
  if (!backtracks(glob)) {
    const matches = picomatch()(glob, options);
    return (path) => matches(path);
  }
  // The gitignore matcher does not backtrack, and agrees with picomatch on all but braces.
  const rooted = (path: string): string => path.replace(/^\//, '');
  const line = gitignore([options.basename ? glob : `/${rooted(glob)}`], { ignorecase: false });
  return (path) => rooted(path) !== '' && line.ignores(rooted(path));
}

/** A test for whether any of the globs matches a path. */
export function globMatcher(globs: readonly string[], options: PicomatchOptions = {}): Matcher {
  const matchers = globs.map((glob) => matcherOf(glob, options));
  return (path) => matchers.some((matches) => matches(path));
}
