import { intendedTool, toolNamed } from '../../formats/claude-code/tools';
import { span } from '../../text';
import type { PermissionRule } from '../rule';
import { splitToolList } from '../tool-list';
import { commandFault } from './command-faults';
import { Content, certain, dead, type Fault, skipped } from './fault';
import { pathFault } from './path-faults';
import { fetchFault, mcpFault, namedFault } from './tool-faults';

/** Longer rules are pasted scripts, which are matched as they are but not searched for slips. */
const MAX_SEARCHED_LENGTH = 2000;

function unclosed(rule: PermissionRule): Fault {
  const { text } = rule;
  const close = text.lastIndexOf(')');
  const rest = text.slice(close + 1);
  if (close > rule.name.length && rest === '')
    return skipped(
      span(close - 1, text.length),
      'a backslash escapes its closing parenthesis',
      `${text.slice(0, close).replace(/\\$/, '')})`,
    );
  if (close < rule.name.length || text.split('(').length > text.split(')').length)
    return certain(skipped(span(0, text.length), 'its closing parenthesis is missing', `${text})`));
  const isStar = /^[: ]?\*$/.test(rest);
  const fault = skipped(
    span(close + 1, text.length),
    `${rest.trim() ? 'text' : 'a space'} follows its closing parenthesis`,
    `${text.slice(0, close)}${isStar ? rest : ''})`,
  );
  return { ...fault, isCureCertain: rest.trim() === '' };
}

/** A bare command or path inside the tool that it was most likely meant for. */
function wrapped({ text, list }: PermissionRule): string[] {
  // One word with a folder or a dot may also be a script, but a wildcard or a deny list speaks for files.
  const mayBePath = !/\s|\.sh$/.test(text) && /[/.]/.test(text);
  if (mayBePath && (list !== 'allow' || text.includes('*'))) return [`Read(${text})`];
  return /[:*]\w/.test(text) ? [] : [`Bash(${text})`];
}

function nameFault(rule: PermissionRule): Fault | undefined {
  const { name, nameRange, text } = rule;
  const rest = text.slice(name.length);
  const trimmed = name.trim();
  if (trimmed === '') return skipped(span(0, text.length), 'it names no tool');
  if (/^[a-z][^_]*$/.test(name)) {
    const tool = intendedTool(trimmed);
    if (tool)
      return {
        ...skipped(nameRange, `the tool is spelt ${tool}`, tool + rest),
        isCureCertain: tool.toLowerCase() === name,
      };
    if (rest === '') return skipped(nameRange, 'it is not the name of a tool', ...wrapped(rule));
    return skipped(nameRange, 'the name of a tool starts with a capital');
  }
  if (trimmed !== name) {
    const range = name.startsWith(trimmed) ? span(trimmed.length, name.length) : span(0, name.indexOf(trimmed));
    return certain(dead(range, "the space is read as part of the tool's name", trimmed + rest));
  }
  if (rule.mcp) return undefined;
  const [, tool = '', tail = ''] = /^([A-Z][A-Za-z]*)[: ]\s*(.+)$/s.exec(name) ?? [];
  const cure = rest === '' && toolNamed(tool) && !toolNamed(tail) ? [tail === '*' ? tool : `${tool}(${tail})`] : [];
  if (rule.list === 'allow' && name.includes('*')) {
    const isPattern = cure.length > 0 && tail !== '*';
    const reason = isPattern
      ? 'what a rule matches goes in parentheses'
      : 'an allow rule must name its tool without "*"';
    return skipped(nameRange, reason, ...cure);
  }
  if (/[^\w*-]/.test(name))
    return dead(nameRange, cure[0] ? 'what a rule matches goes in parentheses' : 'no tool has such a name', ...cure);
  if (name.includes('*') && rule.pattern.kind !== 'any')
    return dead(nameRange, 'a tool name with "*" takes no pattern');
  return undefined;
}

/** `Bash(a), Bash(b)` or `Read, Edit` in one string. */
function severalInOne({ text }: PermissionRule): Fault | undefined {
  if (!/^[\w*]+,|\),? ?[A-Z]\w+\(/.test(text)) return undefined;
  const pieces = splitToolList(text).map(({ start, end }) => text.slice(start, end));
  const isRule = (piece: string): boolean => piece.startsWith('mcp__') || !!toolNamed(piece.split('(')[0] as string);
  if (pieces.length < 2 || !pieces.every(isRule)) return undefined;
  return certain(dead(span(0, text.length), 'each rule needs a string of its own', ...pieces));
}

function contentFault(rule: PermissionRule): Fault | undefined {
  const { pattern, tool } = rule;
  if (pattern.kind === 'any' || pattern.kind === 'inside') return undefined;
  const content = new Content(rule);
  if (content.text === '')
    return skipped(span(rule.name.length, rule.text.length), 'its parentheses are empty', rule.name);
  if (pattern.kind === 'parameter' || content.text.length > MAX_SEARCHED_LENGTH) return undefined;
  if (pattern.kind === 'command') return tool === 'Bash' ? commandFault(content, pattern) : undefined;
  if (pattern.kind === 'path') return pathFault(content, pattern);
  return tool === 'WebFetch' ? fetchFault(content) : namedFault(content);
}

export function findFault(rule: PermissionRule, home: 'settings' | 'frontmatter'): Fault | undefined {
  const isUnclosed = rule.contentRange?.end === rule.text.length;
  return (
    severalInOne(rule) ??
    (isUnclosed ? unclosed(rule) : undefined) ??
    nameFault(rule) ??
    (rule.mcp ? mcpFault(rule, home) : contentFault(rule))
  );
}
