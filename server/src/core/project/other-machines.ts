import type { Ignore } from 'ignore';
import { gitignore } from '../globs';
import { ancestors, basename, child, dirname, extension, isInside, relative, resolve } from '../paths';
import type { Document } from '../syntax/document';
import type { AgentFile } from './agent-file';
import type { Project } from './project';

/** A home folder on Linux or macOS, or a Windows drive as Windows, WSL or Git Bash writes it. */
const PERSONAL_ROOT = /(?<![\w./~-])(?:\/(?:home|Users)\/[^/\s"']+|(?:\/mnt)?\/[a-z](?=\/)|[A-Za-z]:(?=[\\/]))/;

/** Whether a path or command names a place on someone else's machine, of which this disk tells nothing. */
export function namesOtherMachine(project: Project, text: string): boolean {
  const root = PERSONAL_ROOT.exec(text)?.[0];
  if (!root) return false;
  return root.endsWith(':') ? project.host.platform !== 'win32' : !project.files.exists(root);
}

const BUILT = /(?:^|\/)(?:node_modules|\.?venv|vendor|dist|build|target|out)(?:\/|$)/;
const COPIED_OUT =
  /(?:^|\/)[._]*(?:(?:[\w-]+-)?templates?|examples?|samples?|starters?|boilerplates?|presets?|scaffolds?)(?:\/|$)/i;
const IN_HOME = /^(?:~|\/root|(?:[A-Za-z]:)?\/(?:home|Users)\/[^/]+)\/(\..+)/;
const HOME_FILES = ['.zshrc', '.bashrc', '.bash_profile', '.vimrc', '.tmux.conf'];

/** Whether a fresh checkout lacks the path until something is installed or built. The path starts below its root. */
export function isBuildOutput(path: string): boolean {
  return BUILT.test(path);
}

function ignorePatterns({ text }: Document): Ignore {
  return gitignore(text);
}

function submodulePaths({ text }: Document): string[] {
  return [...text.matchAll(/^[ \t]*path[ \t]*=(.+)/gm)].map(([, path = '']) => path.trim());
}

export function isIgnoredByGit(project: Project, path: string): boolean {
  return ancestors(dirname(path))
    .filter((folder) => isInside(project.root, folder))
    .some((folder) => {
      const patterns = project.files.document(child(folder, '.gitignore'))?.read(ignorePatterns);
      const written = relative(folder, path);
      // What is not there may be a folder.
      return patterns?.ignores(written) || (!project.files.exists(path) && patterns?.ignores(`${written}/`));
    });
}

/** Ignored files of the same sort show that this is the machine that has them. */
function hasIgnoredNeighbour(project: Project, path: string): boolean {
  const folder = dirname(path);
  const isAlike = (name: string): boolean =>
    extension(name) === extension(path) && isIgnoredByGit(project, child(folder, name));
  return project.files.list(folder).some(({ name, type }) => type === 'file' && isAlike(name));
}

/** Whether the folder mirrors someone's home folder, to which its files are linked or copied. */
export function isCopyOfHome(project: Project, folder: string): boolean {
  if (!isInside(project.root, folder) || folder === project.host.home) return false;
  return (
    /dot-?files/i.test(`${basename(project.root)}/${project.relative(folder)}`) ||
    HOME_FILES.some((name) => project.files.isFile(child(folder, name))) ||
    project.formats.some((format) => format.mirrorsHome?.(project, folder))
  );
}

/** The file that `folder` holds for a path in anyone's home folder, as `.tool/a.md` for `~/.tool/a.md`. */
export function copyIn(project: Project, folder: string, written: string): string | undefined {
  if (folder === project.host.home) return undefined;
  const below = IN_HOME.exec(written.replaceAll('\\', '/'))?.[1];
  const path = below && resolve(folder, below);
  return path && isInside(folder, path) && project.files.isFile(path) ? path : undefined;
}

/** Whether the runtime is used on this machine, as it is not on a build server. */
function isUsedHere({ project, format }: AgentFile): boolean {
  const { files, host } = project;
  return (format.surroundings?.(host.home, host) ?? []).some((path) => isInside(host.home, path) && files.exists(path));
}

/** A clause on why a path that this checkout lacks may still exist where the file is used. */
export function whyNotCheckedOut(file: AgentFile, path: string): string | undefined {
  const {
    project,
    place: { root },
  } = file;
  if (!isInside(project.root, root) || root === project.host.home) return undefined;
  if (!isInside(project.root, path)) return isUsedHere(file) ? undefined : 'It lies outside the project';
  const written = project.relative(path);
  if (isIgnoredByGit(project, path) && !hasIgnoredNeighbour(project, path) && !isUsedHere(file))
    return 'Git ignores it';
  if (isBuildOutput(relative(root, path))) return 'It is built or installed';
  const submodules = project.files.document(child(project.root, '.gitmodules'))?.read(submodulePaths) ?? [];
  if (submodules.some((each) => isInside(each, written) && project.files.list(child(project.root, each)).length === 0))
    return 'Its submodule is not checked out';
  const isTemplate = COPIED_OUT.test(project.relative(root)) || isCopyOfHome(project, root);
  return isTemplate ? 'This setup is made to be copied' : undefined;
}
