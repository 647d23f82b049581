// `agents/openai.yaml`, the file beside SKILL.md in which a skill is made manual.
import { editChange } from '../../change';
import { child, dirname } from '../../paths';
import type { AgentFile } from '../../project/agent-file';
import type { Fix } from '../../rules/rule';
import { yamlFile } from '../../syntax/dialects';
import type { Document } from '../../syntax/document';
import { appendMember, replaceValue } from '../../syntax/edits';
import { nodeAt, plainValue } from '../../syntax/tree';
import type { TextEdit } from '../../text';

export const SKILL_METADATA = 'agents/openai.yaml';
export const MANUAL_POLICY = 'policy:\n  allow_implicit_invocation: false\n';

export function metadataPath(skill: string): string {
  return child(dirname(skill), SKILL_METADATA);
}

export function isManual({ project, path }: AgentFile): boolean {
  const root = project.files.document(metadataPath(path))?.read(yamlFile).root;
  return plainValue(nodeAt(root, 'policy', 'allow_implicit_invocation')) === false;
}

/** Undefined when the file's layout takes no simple edit. */
export function manualEdit(document: Document): TextEdit | undefined {
  const { root, problems } = document.read(yamlFile);
  const policy = nodeAt(root, 'policy');
  const flag = nodeAt(policy, 'allow_implicit_invocation');
  if (problems.length > 0 || root?.type !== 'map' || root.inline) return undefined;
  if (flag) return replaceValue(document.text, flag, false, 'yaml');
  if (policy?.type === 'map') return appendMember(document.text, policy, 'allow_implicit_invocation: false');
  return policy ? undefined : appendMember(document.text, root, MANUAL_POLICY.trimEnd());
}

export function manualFixes(file: AgentFile): Fix[] {
  const path = metadataPath(file.path);
  const title = `Make the skill manual in ${SKILL_METADATA}`;
  const document = file.project.files.document(path);
  if (!document)
    return [
      { title, safe: false, change: { edits: [], operations: [{ type: 'write', path, content: MANUAL_POLICY }] } },
    ];
  const edit = manualEdit(document);
  return edit ? [{ title, safe: false, change: editChange(path, edit) }] : [];
}
