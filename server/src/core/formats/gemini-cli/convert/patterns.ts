// Gemini CLI matches expressions against a call's arguments as JSON, with a NUL around each top-level pair.
// It refuses any repeated group that follows a quantifier, so none of these has one.
import type { Pattern } from '../../../convert/model';

const ANY_TEXT = '[^\\x00]*';
const END = '"\\x00';
const SEPARATOR = '[/\\\\]+';

/** Text as an expression for its JSON form. Brackets go by their codes, so that they are not taken for a group. */
function literal(text: string): string {
  return JSON.stringify(text)
    .slice(1, -1)
    .replace(/[\\^$.*+?[\]{}|]/g, '\\$&')
    .replace(/[()]/g, (bracket) => (bracket === '(' ? '\\x28' : '\\x29'));
}

export function commandRegex(text: string, isWildcard: boolean): string {
  return (isWildcard ? text.split('*').map(literal).join(ANY_TEXT) : literal(text)) + END;
}

/** The inverse of `commandRegex`; undefined for any other expression. */
export function commandPattern(regex: string): Pattern | undefined {
  const pieces = regex.slice(0, -END.length).split(ANY_TEXT);
  const unescaped = pieces.map((piece) => piece.replace(/\\(x28|x29|.)/g, (_, code) => ({ x28: '(', x29: ')' })[code as string] ?? code));
  try {
    const text: string = JSON.parse(`"${unescaped.join('*')}"`);
    const isWildcard = pieces.length > 1;
    return commandRegex(text, isWildcard) === regex ? { type: 'command', match: isWildcard ? 'wildcard' : 'exact', text } : undefined;
  } catch {
    return undefined;
  }
}

/** A path may be written from the project or from the root, so the glob matches at any depth. */
export function pathRegex(glob: string): string {
  const segments = glob.replace(/^(?:\*\*\/)+/, '').replace(/\/\*\*$/, '');
  const inner = segments.replace(/\*\*\/|\*\*|\*|\?|\/|\[[^\]]+\]|[^*?/[]+|\[/g, (piece) => {
    if (piece.startsWith('**')) return '[^"]*';
    if (piece === '*') return '[^/"]*';
    return piece === '/' ? SEPARATOR : piece === '?' || /^\[.+\]$/.test(piece) ? '[^/"]' : literal(piece);
  });
  return `["/\\\\]${inner}["/\\\\]`;
}

export function domainRegex(host: string): string {
  return host.startsWith('*.') ? `(?i)${literal(host.slice(1))}[^\\w-]` : `(?i)[^\\w.-]${literal(host)}[^\\w-]`;
}

export function nameRegex(key: string, name: string): string {
  return `\\x00"${key}":"${name.split('*').map(literal).join(ANY_TEXT)}${END}`;
}
