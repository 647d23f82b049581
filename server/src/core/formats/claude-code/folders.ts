import type { Host } from '../../host';
import { ancestors, child } from '../../paths';
import type { AgentFile } from '../../project/agent-file';

const MANAGED_FOLDERS: Record<string, string> = {
  darwin: '/Library/Application Support/ClaudeCode',
  win32: 'C:/Program Files/ClaudeCode',
};

const NAMED_THINGS = ['skills', 'commands', 'agents', 'output-styles'];

export function managedFolder(host: Host): string {
  return MANAGED_FOLDERS[host.platform] ?? '/etc/claude-code';
}

export function userFolder(host: Host): string {
  return child(host.home, '.claude');
}

/** The folder in which Claude Code is taken to start when it reads the file. */
export function startFolderOf({ place, project }: AgentFile): string {
  return place.scope === 'project' || place.scope === 'local' ? place.root : project.root;
}

/** The user's folder also holds transcripts and caches, so only its agent files are named. */
export function surroundings(root: string, host: Host): string[] {
  const above = ancestors(root).slice(1);
  const repository = ancestors(root).findIndex((folder) => host.stat(child(folder, '.git')));
  return [
    managedFolder(host),
    ...['CLAUDE.md', 'CLAUDE.local.md', 'AGENTS.md', 'rules', 'settings.json', ...NAMED_THINGS].map((name) =>
      child(userFolder(host), name),
    ),
    ...above.flatMap((folder) => ['CLAUDE.md', 'CLAUDE.local.md'].map((name) => child(folder, name))),
    ...above
      .slice(0, Math.max(repository, 0))
      .flatMap((folder) => NAMED_THINGS.map((name) => child(folder, `.claude/${name}`))),
  ];
}
