import { type Keys, neutral } from '../../../convert/keys';
import {
  type BuiltInTool,
  type Decision,
  Field,
  type Origin,
  type Pattern,
  type Permission,
  type Tool,
  type ToolUse,
} from '../../../convert/model';
import { overlapFinder } from '../../../convert/permissions';
import { type Source, startOf } from '../../../convert/source';
import { accessOf, toolLabel, toolsNamed } from '../../../convert/tools';
import type { AgentFile } from '../../../project/agent-file';
import { quote } from '../../../words';
import { isPolicyLoaded } from '../rules/gemini-unloaded-policy';
import { SHELL } from '../tools';
import { argumentPattern, assignedPattern, commandPattern } from './patterns';
import { DECISIONS, TOOL_NAMES } from './vocabulary';

interface Ranked {
  rule: Permission;
  priority: number;
  /** False for a guard whose condition the model cannot hold; it then only holds allows back. */
  isCarried: boolean;
}

const builtIn = (): BuiltInTool[] => Object.keys(TOOL_NAMES.builtIn) as BuiltInTool[];

export function toolsOf(name: string): Tool[] {
  if (name === '*') return [...builtIn(), { server: '*', tool: '*' }];
  return toolsNamed(name.replace(/^search_file_content$/, 'grep_search').replace(/^ShellTool$/, SHELL), TOOL_NAMES);
}

function textOf(pattern: Pattern): string {
  if (pattern.type === 'path') return pattern.glob;
  if (pattern.type === 'domain') return pattern.host;
  return pattern.type === 'name' ? pattern.name : pattern.text;
}

function permission(use: ToolUse, decision: Decision, origin: Origin): Permission {
  const { tool, pattern } = use;
  const detail = pattern && textOf(pattern);
  const name = detail ? `${toolLabel(tool)}(${detail})` : toolLabel(tool);
  return { type: 'permission', name, origin, decision, ...use };
}

/** `[undefined]` for a rule without a condition; undefined for one that the model cannot hold. */
function patternsOf(keys: Keys, decision: Decision): (Pattern | undefined)[] | undefined {
  const prefixes = keys.strings('commandPrefix')?.value;
  const regex = keys.string('commandRegex')?.value;
  if (prefixes)
    return prefixes.some((text) => text.includes('*'))
      ? undefined
      : prefixes.map((text) => ({ type: 'command', match: 'prefix', text: text.trim() }));
  const inArguments = keys.string('argsPattern')?.value;
  if (keys.peek('toolAnnotations') !== undefined) return undefined;
  if (regex === undefined && inArguments === undefined) return [undefined];
  const exact = regex === undefined ? undefined : commandPattern(regex);
  if (exact || decision === 'allow') return exact && [exact];
  // These only approximate the expression, which suits a guard but not an allow.
  const pattern = regex === undefined ? argumentPattern(inArguments ?? '') : assignedPattern(regex);
  return pattern && [pattern];
}

/** Undefined where the tool has no such argument. With a path, `read` and `edit` stand for all the tools of their kind. */
function useOf(tool: Tool, pattern: Pattern | undefined): ToolUse | undefined {
  if (pattern?.type === 'command') return tool === 'shell' ? { tool, pattern } : undefined;
  if (pattern?.type !== 'path') return { tool, pattern };
  const access = accessOf(tool);
  return access === 'read' || access === 'write' ? { tool: access === 'read' ? 'read' : 'edit', pattern } : undefined;
}

function readRule(source: Source, keys: Keys): Ranked[] {
  const { origin } = keys;
  const written = keys.string('decision')?.value;
  const decision = neutral(DECISIONS, written) ?? 'deny';
  const server = keys.string('mcpName')?.value;
  const tools = (keys.strings('toolName')?.value ?? []).flatMap((tool) =>
    server ? [{ server, tool }] : toolsOf(tool),
  );
  const priority = keys.number('priority')?.value ?? 0;
  const patterns = patternsOf(keys, decision);
  const modes = keys.strings('modes')?.value;
  const isPartial =
    (modes?.length && !modes.includes('default')) ||
    keys.peek('subagent') !== undefined ||
    keys.peek('interactive') !== undefined;
  keys.skip('argsPattern', 'commandRegex', 'toolAnnotations', 'subagent', 'interactive');
  const isCarried = patterns !== undefined && !(isPartial && decision === 'allow');
  if (!isCarried) {
    source.lose(
      decision === 'allow' ? 'dropped' : 'unenforced',
      origin,
      `This ${written} rule is not converted: other runtimes have no such condition.`,
    );
  } else if (isPartial)
    source.lose(
      'narrowed',
      origin,
      'This rule applies in every mode and to every agent, not only to those that it names.',
    );
  if (patterns?.[0]?.type === 'path')
    source.lose('approximated', origin, 'This rule matches its path anywhere, and is converted for the project alone.');
  const uses = tools.flatMap((tool) => (patterns ?? [undefined]).flatMap((pattern) => useOf(tool, pattern) ?? []));
  return uses.map((use) => ({ rule: permission(use, decision, origin), priority, isCarried }));
}

/** In the model the strictest rule wins, so an allow that outranks a guard loses that power. */
function addRanked(source: Source, ranked: readonly Ranked[]): void {
  const seen = new Set<string>();
  const guards = ranked
    .filter(({ rule }) => rule.decision !== 'allow')
    .map(({ rule, ...rank }) => ({ ...rule, ...rank }))
    .sort((a, b) => a.priority - b.priority);
  const lowestCarried = overlapFinder(guards.filter(({ isCarried }) => isCarried));
  const highestLost = overlapFinder(guards.filter(({ isCarried }) => !isCarried).reverse());
  for (const { rule, priority } of ranked.filter(({ isCarried }) => isCarried)) {
    const id = JSON.stringify([rule.decision, rule.tool, rule.pattern]);
    if (seen.has(id)) continue;
    seen.add(id);
    const [carried, lost] = rule.decision === 'allow' ? [lowestCarried(rule), highestLost(rule)] : [];
    if (carried && carried.priority < priority) {
      source.lose('narrowed', rule.origin, 'This rule no longer outranks the stricter ones that match the same calls.');
    }
    const limit = 'a stricter rule with a regular expression outranks it';
    const isOutranked = lost && lost.priority >= priority;
    source.add({ ...rule, otherLimits: isOutranked ? [new Field(limit, lost.origin, 'rule')] : undefined });
  }
}

function readToolSettings(source: Source, tools: Keys): Ranked[] {
  const ranked: Ranked[] = [];
  const lists = { exclude: 'deny', confirmationRequired: 'ask', allowed: 'allow' } as const;
  for (const [key, decision] of Object.entries(lists)) {
    const { value = [], origin = tools.origin } = tools.strings(key) ?? {};
    for (const entry of value) {
      const [, name = entry, inner] = /^(\w+)\((.*)\)$/s.exec(entry) ?? [];
      const isCommand = inner !== undefined && toolsOf(name)[0] === 'shell' && !inner.includes('*');
      if (inner !== undefined && !isCommand)
        source.lose('dropped', origin, `${quote(entry)} is not converted: Gemini CLI does not apply its brackets.`);
      else {
        const pattern: Pattern | undefined = inner ? { type: 'command', match: 'prefix', text: inner } : undefined;
        for (const tool of toolsOf(name))
          ranked.push({ rule: permission({ tool, pattern }, decision, origin), priority: 0, isCarried: true });
      }
      if (isCommand && decision === 'allow')
        source.lose(
          'unenforced',
          origin,
          'Gemini CLI refuses every command that is not listed here; other runtimes ask.',
        );
    }
  }
  const core = tools.strings('core');
  const offered = core?.value.flatMap((entry) => toolsOf(entry.split('(')[0] as string)) ?? [];
  if (core?.value.some((entry) => entry.includes('(')))
    source.lose('unenforced', core.origin, 'The limits in brackets of "tools.core" are not converted.');
  for (const tool of core ? builtIn().filter((each) => !offered.includes(each)) : []) {
    ranked.push({ rule: permission({ tool }, 'deny', (core as Field<string[]>).origin), priority: 0, isCarried: true });
  }
  return ranked;
}

export function readPermissions(source: Source, policies: readonly AgentFile[], toolSettings: readonly Keys[]): void {
  const ranked = toolSettings.flatMap((tools) => readToolSettings(source, tools));
  for (const file of policies) {
    if (isPolicyLoaded(file))
      ranked.push(
        ...source
          .keys(file)
          .maps('rule')
          .flatMap((keys) => readRule(source, keys)),
      );
    else
      source.lose(
        'unenforced',
        startOf(file.path),
        'This file is not converted: Gemini CLI ignores it too, since "policyPaths" does not name it.',
      );
  }
  addRanked(source, ranked);
}
