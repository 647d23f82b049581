// Between the model's patterns and OpenCode's wildcards, in which `*` also matches `/` and nothing can be escaped.
import type { Pattern } from '../../../convert/model';
import { expandBraces } from '../../shared/glob-lists';

export interface Wildcards {
  /** Together they match at least all that the pattern does. */
  texts: string[];
  matchesMore: boolean;
}

/** Each `**` doubles the wildcards, so later ones become a star. */
const MAX_SPLITS = 3;

function withoutGlobstars(glob: string, splits: number): string[] {
  const at = glob.search(/(?<=^|\/)\*\*\//);
  if (at < 0) return [glob.replace(/\*+/g, '*')];
  const [head, tail] = [glob.slice(0, at), glob.slice(at + 3)];
  if (tail.startsWith('*') || splits === 0) return withoutGlobstars(`${head}*${tail}`, splits);
  return [head + tail, `${head}*/${tail}`].flatMap((each) => withoutGlobstars(each, splits - 1));
}

/** Whether a star that crosses folders matches no more here: one that ends the glob, or one after `**` in a last name. */
function isExact(glob: string): boolean {
  const rest = glob
    .replace(/(?<=^|\/)\*\*\/\*(?=[^/*]*\*?$)/, '')
    .replace(/(?<=^|\/)\*\*\//g, '')
    .replace(/(?<!\*)\*+$/, '');
  return !/[*?[{\\]/.test(rest) && glob.split('**/').length <= MAX_SPLITS + 1;
}

export function pathWildcards(glob: string): Wildcards {
  const globs = expandBraces(glob.replace(/(?<=^|\/)(?:\*\*\/)+(?=\*\*(?:\/|$))/g, ''));
  const texts = globs.flatMap((each) => {
    const plain = each.replace(/\\.|\[[^\]]{0,200}\]/g, '?').replace(/^([^{]*)\{.*\}/, '$1*');
    const mayBeFolder = !/\*$|[^/]\.\w+$/.test(plain);
    return withoutGlobstars(plain, MAX_SPLITS).flatMap((text) => (mayBeFolder ? [text, `${text}/*`] : text));
  });
  return { texts: [...new Set(texts)], matchesMore: !globs.every(isExact) };
}

export function commandWildcards({ match, text }: Pattern & { type: 'command' }): Wildcards {
  const matchesMore = (match === 'wildcard' ? /\?/ : /[*?]/).test(text);
  return { texts: [match === 'prefix' ? `${text} *` : text], matchesMore };
}

/** For an allow it may match less than the wildcard, and for a guard more. */
export function commandPattern(wildcard: string, isGuard: boolean): Pattern {
  const text = isGuard ? wildcard.replaceAll('?', '*') : wildcard;
  if (/^[^*]+ \*$/.test(text)) return { type: 'command', match: 'prefix', text: text.slice(0, -2) };
  return { type: 'command', match: text.includes('*') ? 'wildcard' : 'exact', text };
}

function globsOf(wildcard: string, splits: number): string[] {
  const at = wildcard.lastIndexOf('*');
  if (at < 0) return [wildcard];
  const [head, tail] = [wildcard.slice(0, at), wildcard.slice(at + 1)];
  const startsName = head === '' || head.endsWith('/');
  const insideName = splits > 0 ? ['*', '*/**/*'] : ['*'];
  let stars = startsName ? ['**/*'] : insideName;
  if (tail === '') stars = [startsName ? '**' : '*'];
  return globsOf(head, splits - stars.length + 1).flatMap((each) => stars.map((star) => each + star + tail));
}

/** The globs that together match what a wildcard over paths does. */
export function pathPatterns(wildcard: string): Pattern[] {
  const [, anchor = '', rest = ''] = /^(~\/|\$HOME\/|\/)?(.*)$/s.exec(wildcard.slice(0, 500)) ?? [];
  const outside = anchor === '/' ? 'root' : 'home';
  const base = anchor === '' ? 'project' : outside;
  const plain = rest.replace(/\*+/g, '*').replace(/[[{]/g, '\\$&');
  return globsOf(plain, MAX_SPLITS).map((glob) => ({ type: 'path', base, glob }));
}
