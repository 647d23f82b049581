// Gemini CLI matches expressions against a call's arguments as JSON, with a NUL around each top-level pair.
// It refuses any repeated group that follows a quantifier, so none of these has one.
import type { Pattern } from '../../../convert/model';

const ANY_TEXT = '[^\\x00]*';
const END = '"\\x00';
const WORD_END = '[ "]';
const ASSIGNMENTS = `\\w+=${ANY_TEXT} `;
const EDGE = '["/\\\\]';
const ONE_CHARACTER = '[^/"]';
export const FILE_KEY = 'file_path';
export const SEARCH_KEYS = '(?:include|include_pattern|dir_path)';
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

/** The command after `VAR=x`, which Gemini CLI does not strip before it compares. */
export function afterAssignments({ text, match }: Extract<Pattern, { type: 'command' }>): string {
  return ASSIGNMENTS + (match === 'prefix' ? literal(text) + WORD_END : commandRegex(text, match === 'wildcard'));
}

/** The text that `literal` made an expression of. */
function unescaped(regex: string): string {
  const json = regex.replace(/\\(x28|x29|.)/g, (_, code: string) => ({ x28: '(', x29: ')' })[code] ?? code);
  try {
    return JSON.parse(`"${json}"`);
  } catch {
    return '';
  }
}

/** The inverse of `commandRegex`; undefined for any other expression. */
export function commandPattern(regex: string): Pattern | undefined {
  const isWildcard = regex.includes(ANY_TEXT);
  const text = unescaped(regex.slice(0, -END.length).replaceAll(ANY_TEXT, '*'));
  return commandRegex(text, isWildcard) === regex
    ? { type: 'command', match: isWildcard ? 'wildcard' : 'exact', text }
    : undefined;
}

/** The inverse of `afterAssignments`. */
export function assignedPattern(regex: string): Pattern | undefined {
  const rest = regex.slice(ASSIGNMENTS.length);
  const prefix = { type: 'command', match: 'prefix', text: unescaped(rest.slice(0, -WORD_END.length)) } as const;
  if (afterAssignments(prefix) === regex) return prefix;
  return regex.startsWith(ASSIGNMENTS) ? commandPattern(rest) : undefined;
}

/** A path may be written from the project or from the root, so the glob matches at any depth. */
export function pathRegex(keys: string, glob: string): string {
  const segments = glob.replace(/^(?:\*\*\/)+/, '').replace(/\/\*\*$/, '');
  const inner = segments.replace(/\*\*\/|\*\*|\*|\?|\/|\[[^\]]{1,200}\]|[^*?/[]+|\[/g, (piece) => {
    if (piece === '**/') return `(?:|[^"]*${SEPARATOR})`;
    if (piece === '**') return '[^"]*';
    if (piece === '*') return '[^/"]*';
    if (piece === '/') return SEPARATOR;
    return piece === '?' || /^\[.+\]$/.test(piece) ? ONE_CHARACTER : literal(piece);
  });
  return `\\x00"${keys}":${ANY_TEXT}${EDGE}${inner}${EDGE}`;
}

export function domainRegex(host: string): string {
  return host.startsWith('*.') ? `(?i)${literal(host.slice(1))}[^\\w-]` : `(?i)[^\\w.-]${literal(host)}[^\\w-]`;
}

export function nameRegex(key: string, name: string): string {
  return `\\x00"${key}":"${name.split('*').map(literal).join(ANY_TEXT)}${END}`;
}

function globOf(inner: string): string {
  const wildcards = inner
    .replaceAll(`(?:|[^"]*${SEPARATOR})`, '**/')
    .replaceAll('[^"]*', '**')
    .replaceAll(`${ONE_CHARACTER}*`, '*')
    .replaceAll(ONE_CHARACTER, '?');
  return unescaped(wildcards.replaceAll(SEPARATOR, '/'));
}

/** The inverse of `pathRegex`, `domainRegex` and `nameRegex`; undefined for any other expression. */
export function argumentPattern(regex: string): Pattern | undefined {
  const glob = `**/${globOf(regex.slice(regex.indexOf(EDGE) + EDGE.length, -EDGE.length))}`;
  if ([FILE_KEY, SEARCH_KEYS].some((keys) => pathRegex(keys, glob) === regex))
    return { type: 'path', base: 'project', glob };
  const host = unescaped(regex.replace(/^\(\?i\)(?:\[[^\]]*\])?|\[[^\]]{0,200}\]$/g, '')).replace(/^\./, '*.');
  if (domainRegex(host) === regex) return { type: 'domain', host };
  const [, key = '', written = ''] = /^\\x00"(agent_name|name)":"(.*)"\\x00$/.exec(regex) ?? [];
  const name = unescaped(written.replaceAll(ANY_TEXT, '*'));
  return key && nameRegex(key, name) === regex ? { type: 'name', name } : undefined;
}
