// How a skill or a command is offered to the model and the user.
import type { AgentFile } from '../../../project/agent-file';
import type { Project } from '../../../project/project';
import { loadSchema } from '../../../schema/schema';
import { type DataNode, itemsOf, nodeAt } from '../../../syntax/tree';
import { isTrue, liveKeys } from '../frontmatter';
import { settingsSources } from '../settings/sources';

const MAX_FIRST_LINE = 100;

/** The strongest value of a setting for a start folder. */
export function settingAt(project: Project, folder: string, ...path: string[]): DataNode | undefined {
  const sources = settingsSources(project, folder).filter(({ isVoid }) => !isVoid);
  return sources.map(({ root }) => nodeAt(root, ...path)).findLast(Boolean);
}

/** A numeric setting, or its default. */
export function numberSetting(project: Project, folder: string, key: string): number {
  const node = settingAt(project, folder, key);
  if (node?.type === 'scalar' && typeof node.value === 'number') return node.value;
  return loadSchema('claude-code/settings').schema.properties?.[key]?.default as number;
}

function textOf(node: DataNode | undefined): string {
  return node?.type === 'scalar' ? String(node.value ?? '').trim() : '';
}

export function ownDescription(file: AgentFile): string {
  return textOf(nodeAt(liveKeys(file), 'description'));
}

export function firstBodyLine({ text, data }: AgentFile): string {
  const line = (/\S.*/.exec(text.slice(data.bodyStart))?.[0] ?? '').replace(/^#+\s+/, '').trim();
  return line.length > MAX_FIRST_LINE ? `${line.slice(0, MAX_FIRST_LINE - 3)}...` : line;
}

/** What the listing says after the name, before it is cut. */
export function listedText(file: AgentFile): string {
  const when = nodeAt(liveKeys(file), 'when_to_use');
  const advice = textOf(when) || itemsOf(when).map(textOf).join(',');
  return [ownDescription(file) || firstBodyLine(file), advice].filter(Boolean).join(' - ');
}

export function isHiddenFromModel(file: AgentFile): boolean {
  return isTrue(nodeAt(liveKeys(file), 'disable-model-invocation'));
}

export function isSlashCommand(file: AgentFile): boolean {
  const node = nodeAt(liveKeys(file), 'user-invocable');
  return !node || isTrue(node);
}
