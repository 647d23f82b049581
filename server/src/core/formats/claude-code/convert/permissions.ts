import type { Keys } from '../../../convert/keys';
import {
  type BuiltInTool,
  type Decision,
  Field,
  type Pattern,
  type Permission,
  type Tool,
  type ToolUse,
} from '../../../convert/model';
import type { Output } from '../../../convert/output';
import { writePermissions } from '../../../convert/permissions';
import type { Source } from '../../../convert/source';
import { isMcp, toolLabel } from '../../../convert/tools';
import { mayShareText } from '../../../convert/wildcards';
import {
  type CommandPattern,
  type PathPattern,
  type PermissionRule,
  parseRule,
  spellRule,
} from '../../../permissions/rule';
import { toolEntries } from '../../../permissions/tool-list';
import type { AgentFile } from '../../../project/agent-file';
import { isString } from '../../../syntax/tree';
import { quote } from '../../../words';
import type { Scope } from '../../format';
import { staysOwn } from '../../shared/convert/writing';
import { isHeading } from '../permissions/sites';
import { anchored } from './globs';
import { SETTINGS, TOOL_NAMES, toolsOf } from './vocabulary';

function commandPattern(pattern: CommandPattern): Pattern | undefined {
  if (pattern.match !== 'wildcard') return { type: 'command', match: pattern.match, text: pattern.text };
  const [head = '', ...rest] = pattern.pieces;
  if (pattern.pieces.some((piece) => piece.includes('*'))) return undefined;
  if (head.endsWith(' ') && rest.length === 1 && rest[0] === '')
    return { type: 'command', match: 'prefix', text: head.trimEnd() };
  return { type: 'command', match: 'wildcard', text: pattern.pieces.join('*') };
}

function pathPattern({ anchor, glob }: PathPattern, list: Decision, scope: Scope): Pattern {
  if (anchor === 'start') return { type: 'path', base: 'project', glob: anchored(glob, list !== 'allow') };
  const fixed = anchored(`/${glob}`, false);
  if (anchor !== 'settings') return { type: 'path', base: anchor, glob: fixed };
  return scope === 'user'
    ? { type: 'path', base: 'home', glob: `.claude/${fixed}` }
    : { type: 'path', base: 'project', glob: fixed };
}

function patternOf({ pattern, list }: PermissionRule, scope: Scope): Pattern | undefined {
  if (pattern.kind === 'command') return commandPattern(pattern);
  if (pattern.kind === 'path') return pathPattern(pattern, list, scope);
  if (pattern.kind === 'domain') return { type: 'domain', host: pattern.host };
  if (pattern.kind === 'agent') return { type: 'name', name: pattern.name };
  return pattern.kind === 'skill' ? { type: 'name', name: pattern.name + (pattern.isPrefix ? '*' : '') } : undefined;
}

function toolsOfRule({ tool, mcp }: PermissionRule): Tool[] {
  if (mcp || !tool.includes('*')) return toolsOf(tool);
  const builtIn = (Object.keys(TOOL_NAMES.builtIn) as BuiltInTool[]).filter((each) =>
    TOOL_NAMES.builtIn[each]?.some(
      (name) => mayShareText(tool, name) && name.endsWith(tool.slice(tool.lastIndexOf('*') + 1)),
    ),
  );
  if (tool === '*') return [...builtIn, { server: '*', tool: '*' }];
  return builtIn.length > 0 ? builtIn : [{ foreign: tool }];
}

/** The calls that a live rule picks out. */
export function usesOf(rule: PermissionRule, scope: Scope = 'project'): ToolUse[] {
  const tools = toolsOfRule(rule);
  if (rule.pattern.kind === 'any') return tools.map((tool) => ({ tool }));
  const pattern = patternOf(rule, scope);
  const isPortable = pattern && tools.every((tool) => typeof tool === 'string');
  return tools.map((tool) => (isPortable ? { tool, pattern } : { tool: { foreign: rule.text }, picksFrom: tool }));
}

/** A deny of reading also stops writing. */
function withImplied(use: ToolUse, decision: Decision): ToolUse[] {
  if (decision !== 'deny' || use.tool !== 'read') return [use];
  return use.pattern ? [use, { ...use, tool: 'edit' }] : [use, { tool: 'edit' }, { tool: 'write' }];
}

export function readRules(source: Source, keys: Keys, decision: Decision, scope: Scope): void {
  const rules: { tool: string; permission: Permission }[] = [];
  /** By tool, the last exception to the allow rules before it. */
  const exceptions = new Map<string, Field<string>>();
  for (const node of keys.list(decision)?.value ?? []) {
    if (isString(node) && isHeading(node.value)) continue;
    const origin = { path: keys.path, offset: node.start };
    const rule = isString(node) ? parseRule(node.value, decision) : undefined;
    if (rule?.state !== 'live') {
      const why = rule?.fault?.reason ?? 'it is not a string';
      source.lose(
        decision === 'allow' ? 'dropped' : 'unenforced',
        origin,
        `The ${decision} rule ${quote(rule?.text ?? '')} does nothing in Claude Code either: ${why}.`,
      );
    } else if (rule.pattern.kind === 'path' && rule.pattern.isNegated) {
      source.lose(
        decision === 'allow' ? 'dropped' : 'narrowed',
        origin,
        `The exception ${quote(rule.text)} is not converted.`,
      );
      if (decision === 'allow') exceptions.set(rule.tool, new Field(`${quote(rule.text)} sets`, origin, rule.text));
    } else {
      for (const use of usesOf(rule, scope).flatMap((each) => withImplied(each, decision))) {
        rules.push({ tool: rule.tool, permission: { type: 'permission', name: rule.text, origin, decision, ...use } });
      }
    }
  }
  for (const { tool, permission } of rules) {
    const exception = exceptions.get(tool);
    const isLimited = exception && exception.origin.offset > permission.origin.offset;
    source.add(isLimited ? { ...permission, otherLimits: [exception] } : permission);
  }
}

export function rulesAt(file: AgentFile, keys: Keys, key: string, list: Decision): Field<PermissionRule[]> | undefined {
  return keys.take(key, (node) => toolEntries(file.text, node).map(({ text }) => parseRule(text, list)));
}

export function usesAt(
  source: Source,
  file: AgentFile,
  keys: Keys,
  key: string,
  list: Decision,
): Field<ToolUse[]> | undefined {
  const field = rulesAt(file, keys, key, list);
  if (!field?.value.length) return undefined;
  for (const { text, fault } of field.value) {
    if (fault)
      source.lose('dropped', field.origin, `${quote(text)} does nothing in Claude Code either: ${fault.reason}.`);
  }
  return field.with(field.value.flatMap((rule) => (rule.state === 'live' ? usesOf(rule) : [])));
}

function spellPath({ base, glob }: Pattern & { type: 'path' }): string {
  if (base === 'project') return glob.startsWith('**/') ? glob : `/${glob}`;
  return (base === 'home' ? '~/' : '//') + glob;
}

/** A guard that cannot be spelt exactly is spelt so that it matches more; an allow is then given up. */
function spellContent(pattern: Pattern, tool: Tool, isGuard: boolean): string | undefined {
  if (pattern.type === 'path') return spellPath(pattern);
  if (pattern.type === 'domain') return `domain:${pattern.host}`;
  if (pattern.type === 'name') {
    if (!pattern.name.includes('*')) return pattern.name;
    if (tool === 'skill' && /^[^*]+\*$/.test(pattern.name)) return `${pattern.name.slice(0, -1)} *`;
    return isGuard ? '*' : undefined;
  }
  const { match, text } = pattern;
  // A final `:*` would make a prefix of it.
  if (match === 'wildcard') return text.endsWith(':*') ? `${text}*` : text;
  if (text.includes('*') && !isGuard) return undefined;
  return match === 'prefix' ? `${text} *` : text;
}

export function spellUse(out: Output, { tool, pattern }: ToolUse, decision: Decision): string | undefined {
  if (isMcp(tool)) return TOOL_NAMES.spellMcp?.(tool) ?? (decision === 'allow' ? undefined : 'mcp__*');
  if (typeof tool !== 'string') return out.isSameRuntime ? tool.foreign : undefined;
  const byPath = { read: 'Read', grep: 'Read', glob: 'Read', write: 'Edit', edit: 'Edit' }[tool as string];
  const name = (pattern && byPath) || (TOOL_NAMES.builtIn[tool]?.[0] as string);
  if (!pattern) return name;
  const content = spellContent(pattern, tool, decision !== 'allow');
  const rule = content === '*' ? name : content && spellRule(name, content);
  return rule && parseRule(rule, decision).state === 'live' ? rule : undefined;
}

/** The rules for a key such as `allowed-tools`. */
export function ruleList(
  out: Output,
  field: Field<ToolUse[]> | undefined,
  decision: 'allow' | 'deny',
): string[] | undefined {
  const rules = (out.take(field) ?? []).flatMap((use) => {
    const rule = spellUse(out, use, decision);
    if (!rule && decision === 'allow')
      out.lose('dropped', field, `${out.target.name} cannot approve this use of ${quote(toolLabel(use.tool))}.`);
    return rule ?? [];
  });
  return rules.length > 0 ? [...new Set(rules)] : undefined;
}

/** Claude Code's bare allow of a file tool reaches the whole disk, where other runtimes stay in the project. */
function confined(out: Output, rule: Permission): Permission {
  const isFileTool = typeof rule.tool === 'string' && ['read', 'grep', 'glob', 'write', 'edit'].includes(rule.tool);
  if (rule.decision !== 'allow' || rule.pattern || !isFileTool || out.isSameRuntime) return rule;
  out.lose('narrowed', undefined, `In Claude Code the rule ${quote(rule.name)} covers the project's files only.`);
  return { ...rule, pattern: { type: 'path', base: 'project', glob: '**' } };
}

export function writeRules(out: Output, rules: readonly Permission[]): void {
  const spelt = writePermissions(out, rules, (rule): [Decision, string] | [] | undefined => {
    if (staysOwn(out, rule)) return [];
    const cannotAsk = rule.decision === 'ask' && rule.pattern?.type === 'name';
    if (cannotAsk)
      out.lose(
        'narrowed',
        undefined,
        `Claude Code cannot ask about one name, so ${quote(rule.name)} becomes a deny rule.`,
      );
    const decision = cannotAsk ? 'deny' : rule.decision;
    const text = spellUse(out, confined(out, rule), decision);
    return text === undefined ? undefined : [decision, text];
  });
  const all = [...spelt.allow, ...spelt.ask, ...spelt.deny];
  const denied = new Set(spelt.deny.map(([, text]) => text));
  for (const [decision, text = ''] of all) {
    const isImplied = decision === 'deny' && /^(?:Edit|Write)\b/.test(text) && denied.has(text.replace(/^\w+/, 'Read'));
    if (decision && !isImplied) out.add(SETTINGS, ['permissions', decision], text);
  }
}
