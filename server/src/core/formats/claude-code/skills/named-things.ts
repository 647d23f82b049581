// The skills and subagents that frontmatter names, and what Claude Code finds for them.

import type { AgentFile } from '../../../project/agent-file';
import type { NameReference, SymbolKind } from '../../../project/symbols';
import { definitionsOf } from '../../../project/visible-names';
import { type DataNode, entriesOf, isString, rangeInString, stringsOf } from '../../../syntax/tree';
import { startFolderOf } from '../folders';
import { table } from '../settings/tables';
import { settingAt } from './entry';

export function builtIn(list: 'bundledSkills' | 'builtInCommands' | 'builtInAgents'): string[] {
  return table('skill', list).enum as string[];
}

export function subagentNames(file: AgentFile): string[] {
  return [...builtIn('builtInAgents'), ...definitionsOf(file, ['subagent']).map(({ name }) => name)];
}

/** The names in a list, or in a string with commas or spaces between them. */
export function namesIn(file: AgentFile, node: DataNode | undefined, symbols: readonly SymbolKind[]): NameReference[] {
  return stringsOf(node).flatMap((item) =>
    [...item.value.matchAll(/[^\s,]+/g)].map(({ 0: name, index }): NameReference => {
      const range = rangeInString(file.text, item, index, index + name.length);
      return {
        type: 'name',
        name,
        range,
        symbols,
        mayBeExternal: name.includes(':') || builtIn('bundledSkills').includes(name),
      };
    }),
  );
}

export function preloadedSkills(file: AgentFile): NameReference[] {
  return namesIn(file, file.node('skills'), ['skill', 'command']);
}

export function forkAgent(file: AgentFile): NameReference[] {
  const node = file.node('agent');
  if (!isString(node) || node.value === '') return [];
  const mayBeExternal = node.value.includes(':') || builtIn('builtInAgents').includes(node.value);
  return [
    { type: 'name', name: node.value, range: rangeInString(file.text, node), symbols: ['subagent'], mayBeExternal },
  ];
}

/** Whether names can also come from files that we do not see: the installer's project, or installed plugins. */
export function seesUnknownNames(file: AgentFile): boolean {
  if (file.place.scope !== 'project') return true;
  return entriesOf(settingAt(file.project, startFolderOf(file), 'enabledPlugins')).length > 0;
}
