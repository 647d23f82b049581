import { nodeCrypto } from '../../libraries';
import { relative } from '../../paths';
import type { Project } from '../../project/project';
import { bundledFiles } from './walk';

function contentOf(path: string, project: Project): string | Uint8Array {
  // Asking for the document makes the answer follow edits, also to a file that is no text.
  const document = project.files.document(path);
  if (!document?.refusal) return document?.text ?? '';
  try {
    return project.host.readBytes(path);
  } catch {
    return '';
  }
}

/** Equal for two skill folders exactly when they hold the same paths and bytes. */
export function fingerprint(folder: string, project: Project): string {
  return project.memo.get(`stoa-bundle:${folder}`, () =>
    bundledFiles(folder, project)
      .map(
        (path) =>
          `${relative(folder, path)}\0${nodeCrypto().createHash('sha256').update(contentOf(path, project)).digest('hex')}`,
      )
      .join('\0'),
  );
}
