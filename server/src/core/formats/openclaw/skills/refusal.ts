import type { AgentFile } from '../../../project/agent-file';
import { entriesOf, plainValue } from '../../../syntax/tree';
import { exceedsBytes } from '../../../text';
import { setting } from '../folders';
import { MAX_SKILL_BYTES } from './kinds';

/** The limit in bytes, if the file is over it. */
export function sizeLimitExceeded({ project, place, text }: AgentFile): number | undefined {
  const configured = plainValue(setting(project, place.root, 'skills', 'limits', 'maxSkillFileBytes'));
  const limit = typeof configured === 'number' ? configured : MAX_SKILL_BYTES;
  return exceedsBytes(text, limit) ? limit : undefined;
}

/** Why OpenClaw skips a skill that it has found. */
export function skillRefusal(file: AgentFile): string | undefined {
  const { root, problems } = file.data;
  if (sizeLimitExceeded(file) !== undefined) return 'the file is too large';
  if (problems.length > 0) return 'its frontmatter is not valid YAML';
  if (root?.type === 'map' && entriesOf(root).length < root.entries.length) return 'a key is given twice';
  return String(plainValue(file.node('description')) ?? '').trim() === '' ? 'it has no description' : undefined;
}
