import type { AgentFile } from '../../../project/agent-file';
import { resolveRef } from '../../../schema/schema';
import { type DataNode, entriesOf, itemsOf, nodeAt } from '../../../syntax/tree';

function definition(name: string): ReturnType<typeof resolveRef> | undefined {
  return resolveRef(`openclaw/tools#/definitions/${name}`);
}

export function groupNames(): string[] {
  return definition('groups')?.examples as string[];
}

function toolsInGroup(group: string): string[] {
  return (definition(group.replace(':', '-'))?.examples ?? []) as string[];
}

export function toolNames(): string[] {
  return groupNames().flatMap(toolsInGroup);
}

/** An entry as OpenClaw compares it: in lower case, with an alias replaced. */
export function normalTool(entry: string): string {
  const name = entry.trim().toLowerCase();
  return (definition('aliases')?.properties?.[name]?.const as string | undefined) ?? name;
}

/** The built-in tools that an entry of a policy stands for. */
export function expandTool(entry: string): string[] {
  const name = normalTool(entry);
  if (name === 'group:openclaw') {
    const apart = [...toolsInGroup('group:fs'), 'exec', 'process', 'canvas'];
    return toolNames().filter((tool) => !apart.includes(tool));
  }
  if (groupNames().includes(name)) return toolsInGroup(name);
  return toolNames().filter((tool) => matchesPattern(name, tool));
}

function matchesPattern(pattern: string, name: string): boolean {
  const [first = '', ...parts] = pattern.split('*');
  const last = parts.pop();
  if (last === undefined || !name.startsWith(first)) return name === pattern;
  let at = first.length;
  for (const part of parts) {
    const found = name.indexOf(part, at);
    if (found < 0) return false;
    at = found + part.length;
  }
  return name.length - last.length >= at && name.endsWith(last);
}

/** The configuration's own tool policy and each agent's. */
export function policiesOf(file: AgentFile): DataNode[] {
  const agents = [
    ...entriesOf(file.node('agents', 'entries')).map(({ value }) => value),
    ...itemsOf(file.node('agents', 'list')),
  ];
  return [file.data.root, ...agents].flatMap((owner) => nodeAt(owner, 'tools') ?? []);
}
