import type { Project } from './project';

/** A home folder on Linux or macOS, or a Windows drive as Windows, WSL or Git Bash writes it. */
const PERSONAL_ROOT = /(?<![\w./~-])(?:\/(?:home|Users)\/[^/\s"']+|(?:\/mnt)?\/[a-z](?=\/)|[A-Za-z]:(?=[\\/]))/;

/** Whether a path or command names a place on someone else's machine, of which this disk tells nothing. */
export function namesOtherMachine(project: Project, text: string): boolean {
  const root = PERSONAL_ROOT.exec(text)?.[0];
  if (!root) return false;
  return root.endsWith(':') ? project.host.platform !== 'win32' : !project.files.exists(root);
}
