// The one parser of permission rules. Ranges index the rule's own text.
import { currentToolName, toolNamed } from '../formats/claude-code/tools';
import { type Range, span } from '../text';
import type { Fault } from './faults/fault';
import { findFault } from './faults/find-fault';

export type RuleList = 'allow' | 'ask' | 'deny';

export type CommandPattern =
  /** `text` is the command, or the prefix without its `:*`. */
  | { kind: 'command'; match: 'exact' | 'prefix'; text: string }
  /** `pieces` are the literal texts between the stars. */
  | { kind: 'command'; match: 'wildcard'; text: string; pieces: string[] };

export interface PathPattern {
  kind: 'path';
  /** `root` is `//`, `home` is `~/`, `settings` is `/`, and `start` is anything else. */
  anchor: 'root' | 'home' | 'settings' | 'start';
  /** The gitignore pattern, without the anchor. */
  glob: string;
  isNegated: boolean;
}

/** What a rule asks of a call beyond its tool. */
export type Pattern =
  | { kind: 'any' }
  /** `Read(*)`, `Edit(*)` or `Write(*)` in allow, which stop at the working directories. */
  | { kind: 'inside' }
  | CommandPattern
  | PathPattern
  | { kind: 'domain'; host: string }
  | { kind: 'agent'; name: string }
  | { kind: 'skill'; name: string; isPrefix: boolean }
  | { kind: 'parameter'; name: string; value: string }
  /** Content that only its tool can judge. */
  | { kind: 'other'; text: string };

export interface PermissionRule {
  text: string;
  list: RuleList;
  /** The tool as written. */
  name: string;
  nameRange: Range;
  /** The tool under today's name; in deny and ask it may be a glob. */
  tool: string;
  /** Set for `mcp__SERVER` and `mcp__SERVER__TOOL`. */
  mcp?: { server: string; serverRange: Range; tool: string | undefined };
  /** What stands between the parentheses, with `\(`, `\)` and `\\` resolved. */
  content?: string;
  contentRange?: Range;
  pattern: Pattern;
  /** Claude Code drops a `skipped` rule at load. A `dead` one loads and matches nothing that its author meant. */
  state: 'live' | 'skipped' | 'dead';
  fault?: Fault;
}

const SHELL_TOOLS: readonly string[] = ['Bash', 'PowerShell'];
/** Tools whose content is a path. Only the first two are ever consulted. */
const PATH_TOOLS: readonly string[] = [
  'Read',
  'Edit',
  'Write',
  'MultiEdit',
  'NotebookEdit',
  'NotebookRead',
  'Glob',
  'Grep',
];

export function isEscaped(text: string, index: number): boolean {
  let start = index;
  while (text[start - 1] === '\\') start--;
  return (index - start) % 2 === 1;
}

function openingParenthesis(text: string): number {
  let at = text.indexOf('(');
  while (at >= 0 && isEscaped(text, at)) at = text.indexOf('(', at + 1);
  return at;
}

/** The literal texts between unescaped stars. */
function piecesOf(text: string): string[] {
  if (!text.includes('\\')) return text.split('*');
  const pieces = [''];
  for (const [token] of text.matchAll(/\\[*\\]|\*|[^*\\]+|\\/g)) {
    if (token === '*') pieces.push('');
    else pieces[pieces.length - 1] += /^\\./.test(token) ? token.slice(1) : token;
  }
  return pieces;
}

export function collapseSpaces(text: string): string {
  return text.includes('  ') || text.includes('\t') ? text.replace(/[ \t]+/g, ' ') : text;
}

function commandPattern(content: string): CommandPattern {
  if (content.endsWith(':*')) return { kind: 'command', match: 'prefix', text: collapseSpaces(content.slice(0, -2)) };
  const text = collapseSpaces(content.trim());
  const pieces = piecesOf(text);
  if (pieces.length > 1) return { kind: 'command', match: 'wildcard', text, pieces };
  return { kind: 'command', match: 'exact', text: content };
}

function pathPattern(content: string): PathPattern {
  const path = (anchor: PathPattern['anchor'], glob: string, isNegated = false): PathPattern => ({
    kind: 'path',
    anchor,
    glob,
    isNegated,
  });
  if (content.startsWith('//')) return path('root', content.slice(2));
  if (content.startsWith('~/')) return path('home', content.slice(2));
  if (content.startsWith('/')) return path('settings', content.slice(1));
  if (content.startsWith('!')) return path('start', content.slice(1), true);
  return path('start', content.startsWith('./') ? content.slice(2) : content);
}

function patternOf(tool: string, content: string | undefined, list: RuleList): Pattern {
  if (content === undefined) return { kind: 'any' };
  if (content === '*')
    return list === 'allow' && /^(Read|Edit|Write)$/.test(tool) ? { kind: 'inside' } : { kind: 'any' };
  const [, name, value = ''] = (list !== 'allow' && /^(\w+):(.*)$/s.exec(content)) || [];
  const isPrefix = SHELL_TOOLS.includes(tool) && value === '*';
  if (name && !isPrefix && (tool.startsWith('mcp__') || toolNamed(tool)?.parameters?.includes(name)))
    return { kind: 'parameter', name, value: value.trim() };
  if (SHELL_TOOLS.includes(tool)) return commandPattern(content);
  if (PATH_TOOLS.includes(tool)) return pathPattern(content);
  if (tool === 'WebFetch' && content.startsWith('domain:')) return { kind: 'domain', host: content.slice(7) };
  if (tool === 'Agent') return { kind: 'agent', name: content };
  if (tool !== 'Skill') return { kind: 'other', text: content };
  const hasStar = /[ :]\*$/.test(content);
  return {
    kind: 'skill',
    name: content.slice(content.startsWith('/') ? 1 : 0, hasStar ? -2 : undefined),
    isPrefix: hasStar,
  };
}

function mcpParts(name: string): PermissionRule['mcp'] {
  if (!name.startsWith('mcp__')) return undefined;
  const cut = name.indexOf('__', 5);
  const serverRange = span(5, cut < 0 ? name.length : cut);
  return { server: name.slice(5, serverRange.end), serverRange, tool: cut < 0 ? undefined : name.slice(cut + 2) };
}

/**
 * Never throws. An unknown tool leaves a rule live, because runtimes gain tools.
 * Frontmatter is not validated as settings are, so there `Bash()` stands for all of Bash.
 */
export function parseRule(text: string, list: RuleList, home: 'settings' | 'frontmatter' = 'settings'): PermissionRule {
  const open = openingParenthesis(text);
  const isClosed = open >= 0 && text.endsWith(')') && !isEscaped(text, text.length - 1);
  const name = open < 0 ? text : text.slice(0, open);
  const tool = currentToolName(name);
  const contentRange = open < 0 ? undefined : span(open + 1, isClosed ? text.length - 1 : text.length);
  const content = contentRange && text.slice(contentRange.start, contentRange.end).replace(/\\([()\\])/g, '$1');
  const rule: PermissionRule = {
    text,
    list,
    name,
    nameRange: span(0, name.length),
    tool,
    mcp: mcpParts(name),
    content,
    contentRange,
    pattern: patternOf(tool, content === '' && isClosed && home === 'frontmatter' ? undefined : content, list),
    state: 'live',
  };
  rule.fault = findFault(rule, home);
  if (rule.fault) rule.state = rule.fault.state;
  return rule;
}

/** The text of a rule for a tool and some content. */
export function spellRule(tool: string, content?: string): string {
  return content === undefined ? tool : `${tool}(${content.replace(/\\(?=[()\\]|$)/g, '\\\\')})`;
}
