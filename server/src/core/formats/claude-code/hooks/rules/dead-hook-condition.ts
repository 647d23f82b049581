import { type PermissionRule, parseRule } from '../../../../permissions/rule';
import type { Project } from '../../../../project/project';
import { stringFix } from '../../../../rules/fixes';
import type { Rule } from '../../../../rules/rule';
import { rangeInString, stringAt } from '../../../../syntax/tree';
import { span } from '../../../../text';
import { OBSERVED } from '../../evidence';
import { intendedTool, isKnownTool } from '../../tools';
import { isToolEvent } from '../events';
import { withHook } from '../examples';
import { HOOK_KINDS, type Hook, type HookGroup, hookGroups, hooksIn, stringNode } from '../hooks';
import { matchedBy, parseMatcher } from '../matcher';

type Miss = [reason: string, cure?: string];

function admits({ matcher }: HookGroup, tool: string): boolean {
  return matchedBy(parseMatcher(matcher?.value ?? ''), [tool])?.length !== 0;
}

function missOfName({ text, name, mcp, content }: PermissionRule, project: Project): Miss | undefined {
  if (mcp) return !mcp.tool || name.includes('*') ? ['here an MCP tool needs its whole name'] : undefined;
  if (isKnownTool(name, project)) return undefined;
  const tool = intendedTool(name.trim(), project);
  if (tool) return [`the tool is named ${tool}`, tool + text.slice(name.length)];
  if (/^[A-Z]\w*$/.test(name)) return undefined;
  const isCommand = content === undefined && /^[a-z][\w./-]*( [\w ./*-]*)?$/.test(text);
  return [
    'it must be one permission rule, such as Bash(git commit *)',
    isCommand ? `Bash(${text.replace(/ ?\*$/, '')} *)` : undefined,
  ];
}

function missOfContent(rule: PermissionRule): Miss | undefined {
  const { tool, content, pattern } = rule;
  if (!content) return undefined;
  if (pattern.kind === 'path' && /\||\{[^{,]*,/.test(content))
    return ['a path pattern has no alternatives; give each its own handler'];
  if (pattern.kind === 'command' && /\*\|\S/.test(content))
    return ['"|" does not separate alternatives; give each its own handler'];
  // Unlike in a permission list, any file tool takes a path here.
  const { fault } = pattern.kind === 'path' ? parseRule(`Read${rule.text.slice(rule.name.length)}`, 'deny') : rule;
  const [cure, ...more] = fault?.cure ?? [];
  if (!fault) return undefined;
  return [fault.reason, more.length === 0 ? cure?.replace(/^\w+/, tool) : undefined];
}

function missOf({ group }: Hook, text: string, project: Project): Miss | undefined {
  if (!isToolEvent(group.event)) {
    return group.event === 'PreSkillShellCommand' ? undefined : [`"if" tests a tool call, and ${group.event} has none`];
  }
  if (/\)\s*(?:(?:\|\|?|,|&&|or|OR)\s*)?[A-Z]\w+\(|^\w+\s*[|,]\s*\w/.test(text))
    return ['"if" holds one rule; give each rule its own handler'];
  if (text !== text.trim()) return ['the spaces around the rule are not trimmed', text.trim()];
  const rule = parseRule(text, 'deny');
  const miss = missOfName(rule, project) ?? missOfContent(rule);
  return miss ?? (admits(group, rule.tool) ? undefined : [`the group's matcher never admits ${rule.name}`]);
}

/** In a permission list `Edit(path)` covers Write too, so authors expect the same here. */
function missesWrite({ group, node }: Hook, text: string, groups: HookGroup[]): boolean {
  if (!text.startsWith('Edit(') || !group.matcher?.value.includes('Write')) return false;
  const siblings = groups.filter(({ event }) => event === group.event).flatMap(({ handlers }) => handlers);
  return !siblings.some((other) => other !== node && stringAt(other, 'if')?.startsWith('Write'));
}

export const deadHookCondition: Rule = {
  id: 'dead-hook-condition',
  severity: 'warning',
  summary: "A handler's `if` never holds, so the handler does not run.",
  reason:
    '`if` is exactly one permission rule, and works on tool events only. Its tool name is literal: `Edit(*.ts)` does not ' +
    'cover Write, and `mcp__server` does not cover the tools of that server.',
  evidence: OBSERVED,
  kinds: HOOK_KINDS,
  examples: {
    wrong: withHook('PreToolUse', { matcher: 'Bash' }, { command: 'lint-call', if: 'git commit' }),
    right: withHook('PreToolUse', { matcher: 'Bash' }, { command: 'lint-call', if: 'Bash(git commit *)' }),
  },
  check(file, report) {
    for (const hook of hooksIn(file)) {
      const node = stringNode(hook.node, 'if');
      if (!node?.value) continue;
      const range = rangeInString(file.text, node);
      const [reason, cure] = missOf(hook, node.value, file.project) ?? [];
      if (reason) {
        const fixes = cure ? [stringFix(file, node, span(0, node.value.length), cure)] : [];
        const disables = span(hook.node.start, hook.node.end);
        report({ range, message: `Claude Code never runs this hook: ${reason}.`, disables, fixes });
      } else if (missesWrite(hook, node.value, hookGroups(file))) {
        report({
          range,
          message:
            'Claude Code never runs this hook for Write: in "if", Edit(...) covers only Edit. Add a handler with Write(...).',
        });
      }
    }
  },
};
