import { plainText } from '../../../syntax/dialects';
import type { FileKind } from '../../format';
import type { KindWithTraits } from '../../shared/rules/traits';
import { claudeFrontmatter } from '../frontmatter';
import { achievesAnyway } from '../harmless-keys';
import { commandNames, skillNames } from './names';
import { placedAs } from './placement';

const UNDESCRIBED = 'by its first line and without any of its keys';

export const skillKind: KindWithTraits = {
  id: 'claude-code/skill',
  role: 'skill',
  extensions: ['.md'],
  locate: placedAs('skill'),
  dialect: claudeFrontmatter,
  schema: 'claude-code/skill',
  onLostFrontmatter: { severity: 'warning', effect: `Claude Code lists the skill ${UNDESCRIBED}` },
  achievesAnyway,
  declarations: skillNames,
};

export const commandKind: KindWithTraits = {
  id: 'claude-code/command',
  role: 'command',
  extensions: ['.md'],
  locate: placedAs('command'),
  dialect: claudeFrontmatter,
  schema: 'claude-code/command',
  onLostFrontmatter: { severity: 'warning', effect: `Claude Code lists the command ${UNDESCRIBED}` },
  achievesAnyway,
  declarations: commandNames,
};

/** A skill, command, subagent or output style in a place that is never read. */
export const misplacedKind: FileKind = {
  id: 'claude-code/misplaced-component',
  role: 'other',
  extensions: ['.md', '.markdown', '.mdx', '.txt'],
  locate: placedAs('misplaced'),
  dialect: plainText,
};

/** The kinds whose body is a prompt with arguments, inline commands and mentions. */
export const INVOCABLE_KINDS: readonly string[] = [skillKind.id, commandKind.id];
