import type { AgentFile } from '../../project/agent-file';
import { plainValue, stringAt } from '../../syntax/tree';
import { globsIn } from '../shared/glob-lists';

/** When Cursor brings a rule into the context. */
export type Attachment = { when: 'always' | 'chosen' | 'mentioned' } | { when: 'matching'; globs: string[] };

export function attachmentOf(file: AgentFile): Attachment {
  if (plainValue(file.node('alwaysApply')) === true) return { when: 'always' };
  const globs = globsIn(file.text, file.node('globs')).map(({ text }) => text);
  if (globs.length > 0) return { when: 'matching', globs };
  return { when: stringAt(file.data.root, 'description')?.trim() ? 'chosen' : 'mentioned' };
}

/** Completes "Cursor loads this rule …". */
export function describeAttachment(attachment: Attachment): string {
  if (attachment.when === 'matching') return `when a file that matches ${attachment.globs.join(', ')} is in context`;
  if (attachment.when === 'always') return 'in every chat';
  return attachment.when === 'chosen'
    ? 'when the model picks it by its description'
    : 'only when the user names it with @';
}
