import { plainText } from '../../../syntax/dialects';
import type { FileKind } from '../../format';
import { claudeFrontmatter } from '../frontmatter';
import { commandNames, skillNames } from './names';
import { placedAs } from './placement';

export const skillKind: FileKind = {
  id: 'claude-code/skill',
  role: 'skill',
  extensions: ['.md'],
  locate: placedAs('skill'),
  dialect: claudeFrontmatter,
  schema: 'claude-code/skill',
  declarations: skillNames,
};

export const commandKind: FileKind = {
  id: 'claude-code/command',
  role: 'command',
  extensions: ['.md'],
  locate: placedAs('command'),
  dialect: claudeFrontmatter,
  schema: 'claude-code/command',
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
