// stoa and Claude Code read the same folders, and each leaves out what only the other takes.
import { type Source, startOf } from '../../convert/source';
import { isInside } from '../../paths';
import { PROFILE_FILE, SKILLS_FOLDER } from './walk';

function report(source: Source, paths: readonly string[], message: string): void {
  for (const path of paths) {
    const isLeftOut =
      isInside(source.selection.path, path) && !source.hasOpened(path) && source.project.files.isFile(path);
    if (isLeftOut) source.lose('dropped', startOf(path), message);
  }
}

function entriesOf({ project, root }: Source, folder: string): string[] {
  return project.files.list(`${root}/${folder}`).map(({ name }) => `${root}/${folder}/${name}`);
}

export function reportProfiles(source: Source): void {
  const profiles = entriesOf(source, SKILLS_FOLDER)
    .filter((folder) => source.project.files.list(folder).some(({ name }) => name === PROFILE_FILE))
    .map((folder) => `${folder}/${PROFILE_FILE}`);
  report(source, profiles, 'This profile and its moves are converted only from stoa.');
}

export function reportPlainAgents(source: Source): void {
  const agents = entriesOf(source, '.claude/agents').filter((path) => path.endsWith('.md'));
  report(source, agents, 'No profile names this subagent, so it is converted only from Claude Code.');
}
