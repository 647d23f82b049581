import { basename, child, dirname, isInside } from '../../../paths';
import type { AgentFile } from '../../../project/agent-file';
import type { Project } from '../../../project/project';
import { plainText } from '../../../syntax/dialects';
import { findFrontmatter } from '../../../syntax/frontmatter';
import type { FileKind, Place } from '../../format';
import { placeAt } from '../../places';
import type { KindWithTraits } from '../../shared/rules/traits';
import {
  hasOpenClawMetadata,
  isBundledInSkill,
  isCollectedSkill,
  isSkillFile,
  SKILL_FILE,
  skillNamedByKey,
} from '../../skill-places';
import { isWorkspace, STATE_FOLDER } from '../folders';
import { skillDialect } from './dialect';

export const SKILL_KIND = 'openclaw/skill';
export const MAX_SKILL_BYTES = 256_000;
const MAX_DEPTH = 6;

const ANY_CASE = /\/skill\.md$/i;
/** Folders in which a skill lies unloaded on purpose. */
const SET_ASIDE =
  /(?:^|\/)(?:\.?(?:archived?|disabled|trash|backups?)|references?|templates?|examples?|assets|fixtures)\//i;
/** OpenClaw's gate written one level too high; no other runtime has this shape. */
const LOOSE_GATE = /^requires:[\s{"']*(?:bins|anyBins)\b/m;

interface SkillRoot {
  folder: string;
  /** The workspace or home folder that it serves. */
  holder: string;
  isOwn: boolean;
}

/** The outermost skill root above a file. */
export function skillRootOf(path: string, project: Project): SkillRoot | undefined {
  for (let at = path.indexOf('/skills/'); at >= 0; at = path.indexOf('/skills/', at + 1)) {
    const parent = path.slice(0, at) || '/';
    const folder = child(parent, 'skills');
    if (basename(parent) === STATE_FOLDER) return { folder, holder: dirname(parent), isOwn: true };
    const isShared = basename(parent) === '.agents';
    const holder = isShared ? dirname(parent) : parent;
    if (isWorkspace(holder, project)) return { folder, holder, isOwn: !isShared };
    if (holder === project.root || (isShared && holder === project.host.home)) return { folder, holder, isOwn: false };
  }
  return undefined;
}

function isWrittenForOpenClaw(path: string, project: Project): boolean {
  const text = project.files.document(path)?.text ?? '';
  if (!/openclaw|clawdbot|moltbot|ins\b/.test(text.slice(0, findFrontmatter(text)?.bodyStart ?? 4000))) return false;
  const block = findFrontmatter(text, text.search(/\S/));
  // Frontmatter that is unclosed or starts late still shows whom it was written for.
  const unclosedEnd = text.startsWith('---') ? 4000 : 0;
  const head = text.slice(0, block?.bodyStart ?? unclosedEnd);
  return hasOpenClawMetadata(path, project) || LOOSE_GATE.test(head) || /^metadata:[\s{"'|>\\-]*openclaw\b/m.test(head);
}

function whyNotFound(path: string, { folder, holder, isOwn }: SkillRoot, project: Project): string | undefined {
  const groups = path
    .slice(folder.length + 1)
    .split('/')
    .slice(0, -1);
  if (!isSkillFile(path)) return `a skill's file is named exactly ${SKILL_FILE}`;
  if (groups.some((name) => name.startsWith('.'))) return 'it does not search folders whose names start with a dot';
  if (groups.length > MAX_DEPTH) return `it searches only ${MAX_DEPTH} folders deep`;
  if (isBundledInSkill(path, folder, project)) return 'it does not look for a skill inside another';
  const { files } = project;
  if (isOwn && groups.length > 0 && files.isFile(child(folder, SKILL_FILE)))
    return `a ${SKILL_FILE} directly in the skills folder ends its search`;
  const leavesRoot = dirname(folder) === holder && !isInside(files.unlinked(folder), files.unlinked(dirname(path)));
  return leavesRoot ? "a workspace's skill may not be a link that leaves the skills folder" : undefined;
}

function locate(path: string, project: Project): Place | undefined {
  if (!ANY_CASE.test(path)) return undefined;
  const root = skillRootOf(path, project);
  const isMeant = root?.isOwn || isWrittenForOpenClaw(path, project);
  if (!root) {
    if (!isMeant || !isSkillFile(path)) return undefined;
    return { root: project.root, scope: 'collection', standing: isCollectedSkill(path, project) ? 'own' : 'guest' };
  }
  const place = placeAt(root.holder, project, isMeant ? 'own' : 'shared');
  const neverLoaded = whyNotFound(path, root, project);
  if (!neverLoaded) return place;
  if (!isMeant || SET_ASIDE.test(path.slice(root.folder.length))) return undefined;
  const belongsAt = child(isSkillFile(path) ? child(root.folder, basename(dirname(path))) : dirname(path), SKILL_FILE);
  // Only the file moves, so a skill with other files is left to its author.
  const movesWhole = !isSkillFile(path) || project.files.list(dirname(path)).length === 1;
  return { ...place, neverLoaded, belongsAt: movesWhole && belongsAt !== path ? belongsAt : undefined };
}

function holdsSkill(folder: string, project: Project, depth: number): boolean {
  const { files } = project;
  return (
    depth > 0 &&
    files.list(folder).some(({ name }) => {
      const below = child(folder, name);
      if (name.startsWith('.') || name === 'node_modules' || SET_ASIDE.test(`${name}/`) || !files.isFolder(below))
        return false;
      return files.isFile(child(below, SKILL_FILE)) || holdsSkill(below, project, depth - 1);
    })
  );
}

/** The search ends at any `SKILL.md`, even at one that is only the index of a group. */
function hiddenSkills({ path, place, project }: AgentFile): string | undefined {
  return place.scope !== 'collection' && holdsSkill(dirname(path), project, MAX_DEPTH)
    ? 'It also hides the skills in the folders beneath; if it only describes them, rename it to README.md.'
    : undefined;
}

const skipped = { severity: 'error', effect: 'OpenClaw skips the skill' } as const;

export const skillKind: KindWithTraits = {
  id: SKILL_KIND,
  role: 'skill',
  extensions: ['.md'],
  locate(path, project) {
    const place = locate(path, project);
    return place?.neverLoaded ? undefined : place;
  },
  dialect: skillDialect,
  schema: SKILL_KIND,
  onSyntaxError: skipped,
  onDuplicateKey: skipped,
  onLostFrontmatter: skipped,
  lostWith: hiddenSkills,
  declarations: skillNamedByKey,
};

export const misplacedSkillKind: FileKind = {
  id: 'openclaw/misplaced-skill',
  role: 'other',
  extensions: ['.md'],
  locate(path, project) {
    // A skill directly in its root cannot be misplaced, unless it is a link or the root is a skill; that spares reading most files twice.
    const isPlain =
      /\/skills\/[^./][^/]*\/SKILL\.md$/.test(path) && path.indexOf('/skills/') === path.lastIndexOf('/skills/');
    const { files } = project;
    const isFound =
      isPlain && files.unlinked(path) === path && !files.isFile(child(dirname(dirname(path)), SKILL_FILE));
    const place = isFound ? undefined : locate(path, project);
    return place?.neverLoaded ? place : undefined;
  },
  dialect: plainText,
};
