import { plainText } from '../../../syntax/dialects';
import type { FileKind } from '../../format';
import { onlyAt, placeAt } from '../../places';
import type { KindWithTraits } from '../../shared/rules/traits';
import { claudeFrontmatter } from '../frontmatter';
import { achievesAnyway } from '../harmless-keys';
import { namedByKeyOrFile, subagentNames } from '../skills/names';
import { placedAs } from '../skills/placement';

export const subagentKind: KindWithTraits = {
  id: 'claude-code/subagent',
  role: 'subagent',
  extensions: ['.md'],
  locate: placedAs('subagent'),
  dialect: claudeFrontmatter,
  schema: 'claude-code/subagent',
  onLostFrontmatter: { severity: 'error', effect: 'Claude Code drops the subagent' },
  achievesAnyway,
  declarations: subagentNames,
};

export const pluginSubagentKind: KindWithTraits = {
  id: 'claude-code/plugin-subagent',
  role: 'subagent',
  extensions: ['.md'],
  locate: placedAs('plugin-subagent'),
  dialect: claudeFrontmatter,
  schema: 'claude-code/plugin-subagent',
  onLostFrontmatter: {
    severity: 'warning',
    effect: 'Claude Code lists the subagent without a description and gives it every tool',
  },
  achievesAnyway,
  declarations: namedByKeyOrFile('subagent'),
};

export const SUBAGENT_KINDS: readonly string[] = [subagentKind.id, pluginSubagentKind.id];

const AGENT_MEMORY = /^(.*)\/\.claude\/agent-memory(?:-local)?\/[^/]+\/MEMORY\.md$/;

/** The notes that a subagent with `memory` starts with. */
export const agentMemoryKind: FileKind = {
  id: 'claude-code/agent-memory',
  role: 'other',
  extensions: ['.md'],
  locate: onlyAt(['MEMORY.md'], (path, project) => {
    const holder = AGENT_MEMORY.exec(path)?.[1];
    return holder === undefined ? undefined : placeAt(holder || '/', project);
  }),
  dialect: plainText,
};
