import { basename, child, dirname, extension, stem } from '../../../paths';
import type { AgentFile } from '../../../project/agent-file';
import type { Project } from '../../../project/project';
import { plainText } from '../../../syntax/dialects';
import type { Adoption, Place } from '../../format';
import { below, onlyAt, placeAt } from '../../places';
import type { KindWithTraits } from '../../shared/rules/traits';
import { managedFolder, userFolder } from '../folders';
import { claudeFrontmatter } from '../frontmatter';
import { isImportable } from './imports';
import { MAX_BYTES } from './sent-text';
import { importsOf, realFile } from './targets';

export const MEMORY = 'claude-code/memory';
export const AGENTS_MD = 'claude-code/agents-md';
export const RULE = 'claude-code/rule';
export const IMPORTED = 'claude-code/imported';

/** Files that load because of where they lie. */
export const ENTRY_KINDS = [MEMORY, AGENTS_MD, RULE];
/** Files in which `@` imports work. */
export const IMPORTING_KINDS = [...ENTRY_KINDS, IMPORTED];

/** Names in a folder, in load order; the folder's rules come before the local file. */
export const SHARED_MEMORY = ['CLAUDE.md', '.claude/CLAUDE.md'];
export const LOCAL_MEMORY = 'CLAUDE.local.md';
export const AGENTS_FILES = ['AGENTS.md', '.claude/AGENTS.md'];

const MEMORY_NAMES = ['CLAUDE.md', 'CLAUDE.local.md'];
const MEMORY_NAME = /\/claude(?:\.local)?\.md$/i;

/** Source files are scanned for imports too, but an `@` in them is hardly ever meant as one. */
export function isProse(path: string): boolean {
  return /\.(?:md|txt)$/i.test(path);
}

/** The folder that a file serves, whether it lies there or in its `.claude`. */
function servedFolder(path: string): string {
  const folder = dirname(path);
  return basename(folder) === '.claude' ? dirname(folder) : folder;
}

function properName(path: string): string {
  return /\.local\./i.test(basename(path)) ? LOCAL_MEMORY : 'CLAUDE.md';
}

/** On a disk that ignores case, the proper name leads to the file although no entry has it. */
function hasProperName(path: string, project: Project): boolean {
  const name = properName(path);
  if (basename(path) === name) return true;
  const folder = dirname(path);
  return project.files.isFile(child(folder, name)) && !project.files.list(folder).some((entry) => entry.name === name);
}

function managedPlace(project: Project): Place {
  return { root: managedFolder(project.host), scope: 'managed', standing: 'own' };
}

function locateMemory(path: string, project: Project): Place | undefined {
  if (!MEMORY_NAME.test(path) || below(path, '.claude/rules') || !hasProperName(path, project)) return undefined;
  const root = servedFolder(path);
  if (root === managedFolder(project.host)) return managedPlace(project);
  if (properName(path) !== LOCAL_MEMORY) return placeAt(root, project);
  return root === dirname(path) ? { root, scope: 'local', standing: 'own' } : undefined;
}

function locateAgentsFile(path: string, project: Project): Place | undefined {
  if (!path.endsWith('/AGENTS.md') || below(path, '.claude/rules')) return undefined;
  return dirname(path) === userFolder(project.host) ? undefined : placeAt(servedFolder(path), project, 'shared');
}

function locateRule(path: string, project: Project): Place | undefined {
  const found = path.endsWith('.md') ? below(path, '.claude/rules') : undefined;
  if (!found) return undefined;
  return found.root === managedFolder(project.host) ? managedPlace(project) : placeAt(found.root, project);
}

function misplacedRule(path: string, project: Project): Place | undefined {
  const inRules = below(path, '.claude/rules');
  if (inRules && !path.endsWith('.md')) {
    const belongsAt = child(dirname(path), `${stem(path)}.md`);
    const neverLoaded = `a rule must end in ".md", not "${extension(path)}"`;
    return project.files.exists(belongsAt) ? undefined : { ...placeAt(inRules.root, project), neverLoaded, belongsAt };
  }
  const near = below(path, '.claude/rule');
  return (
    near && {
      ...placeAt(near.root, project),
      neverLoaded: 'the folder for rules is ".claude/rules"',
      belongsAt: child(near.root, `.claude/rules/${near.rest}`),
    }
  );
}

function misplacedMemory(path: string, project: Project): Place | undefined {
  if (!MEMORY_NAME.test(path)) return undefined;
  const [root, name] = [servedFolder(path), properName(path)];
  const isInOwnFolder = root !== dirname(path);
  if (name === LOCAL_MEMORY && isInOwnFolder) {
    const place = placeAt(root, project);
    return place.scope === 'user'
      ? { ...place, neverLoaded: `the user's folder has no "${name}", only "CLAUDE.md" and "rules"` }
      : { ...place, neverLoaded: `"${name}" belongs beside ".claude", not in it`, belongsAt: child(root, name) };
  }
  const belongsAt = child(dirname(path), name);
  // Anywhere else, `claude.md` is more likely a page about Claude.
  const isMeant = isInOwnFolder || root === project.root || project.files.isFolder(child(root, '.claude'));
  if (!isMeant || project.files.exists(belongsAt)) return undefined;
  return { ...placeAt(root, project), neverLoaded: `the name must be "${name}"`, belongsAt };
}

function misplacedAgentsFile(path: string, project: Project): Place | undefined {
  const folder = dirname(path);
  if (path.endsWith('/AGENTS.md') && folder === userFolder(project.host)) {
    const belongsAt = child(folder, 'CLAUDE.md');
    if (realFile(project, belongsAt) === realFile(project, path)) return undefined;
    return {
      ...placeAt(project.host.home, project),
      neverLoaded: `in the user's folder it reads "CLAUDE.md"`,
      belongsAt,
    };
  }
  if (!path.endsWith('/AGENTS.local.md')) return undefined;
  const pointsHere = (name: string): boolean | undefined =>
    project.files.document(child(folder, name))?.text.includes('AGENTS.local.md');
  if (['AGENTS.md', 'CLAUDE.md'].some(pointsHere)) return undefined;
  return { ...placeAt(folder, project, 'shared'), neverLoaded: `personal instructions go into "${LOCAL_MEMORY}"` };
}

/** The prose that a file imports, also by way of source files. */
function adoptions({ project, path, place }: AgentFile): Adoption[] {
  const reached = new Set([path]);
  for (const each of reached) {
    if (each !== path && isProse(each)) continue;
    for (const { target } of importsOf(project, each)) if (isImportable(target)) reached.add(realFile(project, target));
  }
  return [...reached]
    .filter((each) => each !== path && isProse(each))
    .map((each) => ({ path: each, kind: IMPORTED, place }));
}

const importing = { extensions: ['.md'], dialect: claudeFrontmatter, adoptions, maxBytes: MAX_BYTES };

export const kinds: KindWithTraits[] = [
  { ...importing, id: MEMORY, role: 'instructions', locate: onlyAt(MEMORY_NAMES, locateMemory) },
  { ...importing, id: AGENTS_MD, role: 'instructions', locate: onlyAt(['AGENTS.md'], locateAgentsFile) },
  {
    ...importing,
    id: RULE,
    role: 'rule',
    locate: onlyAt(['.claude/rules'], locateRule),
    schema: 'claude-code/rule',
    onLostFrontmatter: { severity: 'warning', effect: 'Claude Code sees no "paths" and loads the rule at every start' },
  },
  { ...importing, id: IMPORTED, role: 'other', extensions: [], locate: () => undefined },
  {
    id: 'claude-code/misplaced-memory',
    role: 'instructions',
    extensions: ['.md'],
    dialect: plainText,
    locate: onlyAt([...MEMORY_NAMES, 'AGENTS.md', 'AGENTS.local.md'], (path, project) =>
      below(path, '.claude/rules') ? undefined : (misplacedMemory(path, project) ?? misplacedAgentsFile(path, project)),
    ),
  },
  {
    id: 'claude-code/misplaced-rule',
    role: 'rule',
    extensions: ['.md', '.mdc', '.mdx', '.markdown', '.txt'],
    dialect: plainText,
    locate: onlyAt(['.claude/rules', '.claude/rule'], misplacedRule),
  },
];
