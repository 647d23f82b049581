import { basename, child, dirname } from '../../../paths';
import type { Project } from '../../../project/project';
import { plainText } from '../../../syntax/dialects';
import { type DataNode, nodeAt, plainValue } from '../../../syntax/tree';
import type { FileKind, Place } from '../../format';
import { isWorkspace, setting } from '../folders';

export const WORKSPACE_KIND = 'openclaw/workspace-file';

export interface WorkspaceFile {
  purpose: string;
  /** Set for a file that is not in every prompt: when it is read. */
  onDemand?: string;
  /** Set for a file that OpenClaw no longer reads: what `openclaw doctor --fix` does with it. */
  retired?: string;
}

/** Those that load are in the order of the prompt. */
export const WORKSPACE_FILES: Record<string, WorkspaceFile> = {
  'AGENTS.md': { purpose: 'Working rules; the only workspace file that subagents get' },
  'SOUL.md': { purpose: 'Persona and boundaries' },
  'IDENTITY.md': { purpose: "The agent's name, emoji and avatar" },
  'USER.md': { purpose: 'Who the user is' },
  'BOOTSTRAP.md': { purpose: 'The first run; it loads until it is deleted' },
  'MEMORY.md': { purpose: 'Long-term notes; only the private main conversation gets them' },
  'BOOT.md': { purpose: 'A start-up checklist', onDemand: 'when the gateway starts, if its boot-md hook is on' },
  'TOOLS.md': { purpose: 'Notes on tools', retired: 'moves it into the Tools section of AGENTS.md' },
  'HEARTBEAT.md': { purpose: 'The checklist of each heartbeat', retired: 'moves it into the state database' },
};

const NAMES = Object.keys(WORKSPACE_FILES);
const ANY_CASE = /\/(?:agents|soul|identity|user|bootstrap|memory|boot|tools|heartbeat)\.md$/i;
export const DEFAULT_LIMITS = { file: 20_000, user: 4_000, total: 60_000 };

export interface Allowance {
  path: string;
  length: number;
  /** How many characters of the file reach the model, at most. */
  limit: number;
  isLimitedByTotal: boolean;
}

/** The files that load in every session, each with the room that it gets. */
export function allowances(
  project: Project,
  workspace: string,
  defaults: DataNode | undefined = setting(project, workspace, 'agents', 'defaults'),
): Allowance[] {
  const limitOf = (key: string, usual: number): number => {
    const value = plainValue(nodeAt(defaults, key));
    return typeof value === 'number' ? value : usual;
  };
  const perFile = limitOf('bootstrapMaxChars', DEFAULT_LIMITS.file);
  let left = limitOf('bootstrapTotalMaxChars', DEFAULT_LIMITS.total);
  return Object.entries(WORKSPACE_FILES).flatMap(([name, { onDemand, retired }]) => {
    const path = child(workspace, name);
    const length = onDemand || retired ? undefined : project.files.document(path)?.text.trimEnd().length;
    if (length === undefined) return [];
    const own = name === 'USER.md' ? Math.min(perFile, DEFAULT_LIMITS.user) : perFile;
    const limit = Math.min(own, left);
    left -= Math.min(length, limit);
    return [{ path, length, limit, isLimitedByTotal: limit < own }];
  });
}

function locate(path: string, project: Project): Place | undefined {
  if (!ANY_CASE.test(path)) return undefined;
  const [root, name] = [dirname(path), basename(path)];
  const isOwn = isWorkspace(root, project);
  if (NAMES.includes(name)) {
    // Outside a sure workspace these names are also ordinary documents, so only the distinctive ones count.
    const isCandidate = root === project.root && ['SOUL.md', 'IDENTITY.md', 'HEARTBEAT.md'].includes(name);
    return isOwn || isCandidate ? { root, scope: 'project', standing: isOwn ? 'own' : 'shared' } : undefined;
  }
  const meant = NAMES.slice(0, 4).find((each) => each.toLowerCase() === name.toLowerCase());
  if (!isOwn || !meant || project.files.exists(child(root, meant))) return undefined;
  return {
    root,
    scope: 'project',
    standing: 'own',
    neverLoaded: `the name is ${meant}`,
    belongsAt: child(root, meant),
  };
}

export const workspaceKind: FileKind = {
  id: WORKSPACE_KIND,
  role: 'instructions',
  extensions: ['.md'],
  locate,
  dialect: plainText,
};
