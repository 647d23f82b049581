import type { FileKind } from '../../format';
import { claudeFrontmatter } from '../frontmatter';
import { namedByKeyOrFile, subagentNames } from '../skills/names';
import { placedAs } from '../skills/placement';

export const subagentKind: FileKind = {
  id: 'claude-code/subagent',
  role: 'subagent',
  extensions: ['.md'],
  locate: placedAs('subagent'),
  dialect: claudeFrontmatter,
  schema: 'claude-code/subagent',
  declarations: subagentNames,
};

export const pluginSubagentKind: FileKind = {
  id: 'claude-code/plugin-subagent',
  role: 'subagent',
  extensions: ['.md'],
  locate: placedAs('plugin-subagent'),
  dialect: claudeFrontmatter,
  schema: 'claude-code/plugin-subagent',
  declarations: namedByKeyOrFile('subagent'),
};

export const SUBAGENT_KINDS: readonly string[] = [subagentKind.id, pluginSubagentKind.id];
