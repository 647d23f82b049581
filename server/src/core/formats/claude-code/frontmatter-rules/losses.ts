import type { AgentFile } from '../../../project/agent-file';
import type { Severity } from '../../../rules/rule';
import type { FileKind } from '../../format';
import { claudeFrontmatter } from '../frontmatter';

interface Loss {
  severity: Severity;
  effect: string;
}

/** Whether the kind is one of Claude Code's whose frontmatter has a use. */
export function readsKeys(kind: FileKind): boolean {
  return kind.dialect === claudeFrontmatter && kind.onLostFrontmatter !== undefined;
}

/** What it costs a file of such a kind when Claude Code sees no keys. */
export function lossOf({ kind }: AgentFile): Loss {
  return kind.onLostFrontmatter as Loss;
}
