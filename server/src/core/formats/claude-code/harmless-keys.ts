// Frontmatter that Claude Code ignores, while the file does what its author meant all the same.
import { toolEntries } from '../../permissions/tool-list';
import type { AgentFile } from '../../project/agent-file';
import { type DataNode, itemsOf, type MapEntry, plainValue, stringAt } from '../../syntax/tree';
import { inlineCommands } from './skills/inline-commands';

/** What these switch on is off without them. */
const OPT_INS = ['memory', 'isolation', 'context', 'effort'];
const UNSET = /^(?:none|false|off|default|inherit)$/i;
const WRITERS = ['Write', 'Edit', 'NotebookEdit', 'Bash', 'PowerShell'];

function toolNames({ text }: AgentFile, value: MapEntry['value'] | undefined): string[] {
  return toolEntries(text, value).map((entry) => entry.text.replace(/\(.*/s, '').toLowerCase());
}

/** Whether a subagent's `tools` keeps all these tools from it. */
export function leavesOut(file: AgentFile, names: readonly string[]): boolean {
  const granted = toolNames(file, file.node('tools'));
  if (granted.length === 0 || granted.includes('*')) return false;
  if (file.entry('memory')) granted.push('read', 'write', 'edit');
  const mayBeGranted = (name: string): boolean =>
    granted.some((each) => each === name || (each.startsWith('mcp__') && /^mcp__|\*/.test(name)));
  return names.length > 0 && !names.some((name) => mayBeGranted(name.toLowerCase()));
}

/** The names in `arguments`, written as names, as `name:` entries or as keys. */
function argumentNames(node: DataNode): string[] {
  if (node.type === 'scalar') return String(node.value).split(/\s+/);
  if (node.type !== 'map') return itemsOf(node).flatMap(argumentNames);
  const name = stringAt(node, 'name');
  return name ? [name] : node.entries.map(({ key }) => key);
}

/** Whether a skill's `tools`, a subagent's key, was meant to hold back nothing that the skill still may do, nor approves an embedded command. */
function limitsNothingMore(file: AgentFile, value: DataNode): boolean {
  const listed = toolNames(file, value);
  const isUnlimited = listed.includes('bash');
  const isLimited = ['disallowed-tools', 'disallowedTools'].some((key) => file.entry(key));
  return (isUnlimited || isLimited) && inlineCommands(file).length === 0;
}

export function achievesAnyway(file: AgentFile, { key, value }: MapEntry): boolean {
  if (OPT_INS.includes(key)) return UNSET.test(String(plainValue(value)));
  if (file.kind.role === 'subagent') {
    if (/^permission[-_]mode$/.test(key)) return plainValue(value) === 'bypassPermissions';
    if (key === 'readonly') return leavesOut(file, WRITERS);
    return /^disallowed[-_]tools$/.test(key) && leavesOut(file, toolNames(file, value));
  }
  if (key === 'tools') return limitsNothingMore(file, value);
  const names = key === 'arguments' ? argumentNames(value) : [];
  const isUnused = (name: string): boolean =>
    ['$', '{', '{ '].every((mark) => !file.text.includes(mark + name, file.data.bodyStart));
  return names.length > 0 && names.every(isUnused);
}
