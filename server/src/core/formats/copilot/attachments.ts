// Plain text in the agents folder that prompts attach with `#file:`.
import { child, dirname, resolve } from '../../paths';
import type { AgentFile } from '../../project/agent-file';
import type { Project } from '../../project/project';

const ATTACHMENT = /#file:([\w./-]+\.md)/g;

/** VS Code starts such a path at the file that holds it, and people who type one start at the project. */
function attachedBy(path: string, root: string, project: Project): string[] {
  const found = [...(project.files.document(path)?.text ?? '').matchAll(ATTACHMENT)];
  return found.flatMap(([, written = '']) => [resolve(dirname(path), written), resolve(root, written)]);
}

function attachedFiles(root: string, project: Project): string[] {
  return project.memo.summary(`copilot-attachments:${root}`, () =>
    ['prompts', 'agents', 'instructions']
      .flatMap((folder) => project.files.listDeep(child(root, `.github/${folder}`)))
      .concat(child(root, '.github/copilot-instructions.md'))
      .flatMap((path) => (path.endsWith('.md') ? attachedBy(path, root, project) : [])),
  );
}

export function whyOnlyAttached({ path, text, place, project }: AgentFile): string | undefined {
  if (path.endsWith('.agent.md') || text.trimStart().startsWith('---')) return undefined;
  return attachedFiles(place.root, project).includes(path)
    ? 'It still works as the text that "#file:" attaches.'
    : undefined;
}
