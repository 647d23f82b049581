// Tells a file that was meant to load, and lies where it cannot, from notes and templates that lie there on purpose.
import { basename, child, dirname, extension, relative, stem } from '../../paths';
import { pagesNamedIn } from '../../project/named-pages';
import type { Project } from '../../project/project';
import type { Place } from '../format';
import { below, frontmatterText, placeAt } from '../places';
import { isBundledInSkill, SKILL_FILE } from '../skill-places';

/** README.md, AGENTS.md, TEMPLATE.md and the like are there for people or for another purpose. */
export function isCompanion(path: string): boolean {
  return /^(?:readme|index|_)/i.test(basename(path)) || /^[A-Z_-]+$/.test(stem(path));
}

/** Whether one of the files, given from `root`, names this one, so that the model is sent to it on purpose. */
export function isMentioned(path: string, root: string, files: readonly string[], project: Project): boolean {
  return files.some((each) => project.files.document(child(root, each))?.text.includes(basename(path)));
}

/** The names of the Markdown files that the definitions in a folder mention. */
function namesMentionedIn(folder: string, project: Project): Set<string> {
  return project.memo.get(`mentioned-markdown:${folder}`, () => {
    const definitions = project.files
      .pathsIn(folder)
      .filter((path) => path.endsWith('.md') && frontmatterText(path, project) !== undefined);
    return new Set(definitions.flatMap((path) => pagesNamedIn(project, path)).map((page) => basename(page)));
  });
}

/** Whether a file has a header, or is named or worded like an agent that lacks one. */
function presentsAsAgent(path: string, project: Project): boolean {
  const text = project.files.document(path)?.text ?? '';
  return (
    /^\s*---/.test(text) || path.endsWith('.agent.md') || /^(?:name:|description:|You are )/m.test(text.slice(0, 600))
  );
}

/**
 * The place of a file among agents. One without frontmatter that an agent beside it names is most likely there to be
 * read by that agent, so that it does not load is only information.
 */
export function amongAgents(path: string, place: Place, project: Project): Place {
  const isMaterial = !presentsAsAgent(path, project) && namesMentionedIn(dirname(path), project).has(basename(path));
  return isMaterial ? { ...place, highestSeverity: 'info' } : place;
}

function definitionsIn(folder: string, project: Project): string[] {
  return project.files.pathsIn(folder).filter((path) => path.endsWith('.md') && !isCompanion(path));
}

function isTitledAsAgent(path: string, project: Project): boolean {
  const title = project.files.document(path)?.text.slice(0, 200).trimStart().split('\n', 1)[0] ?? '';
  return /\b(?:sub)?agent\b/i.test(`${stem(path)} ${title}`);
}

/** Whether the agents lie directly in `top`, and the file in a folder below where nothing looks like one. */
export function isInFolderOfNotes(path: string, top: string, project: Project): boolean {
  const folder = dirname(path);
  if (folder === top || presentsAsAgent(path, project)) return false;
  return project.memo.summary(
    `folder-of-notes:${folder}`,
    () =>
      definitionsIn(top, project).length > 0 &&
      !definitionsIn(folder, project).some((each) => presentsAsAgent(each, project) || isTitledAsAgent(each, project)),
  );
}

/** The paths below `agents/` that are spelt out by those commands and skills in a runtime's folder that hold `word`. */
function agentPathsIn(folder: string, project: Project, word = ''): Set<string> {
  return project.memo.get(`mentioned-agent-paths:${word}:${folder}`, () => {
    const { files } = project;
    const skills = child(folder, 'skills');
    const prompts = [
      ...files.listDeep(child(folder, 'commands')).filter((path) => path.endsWith('.md')),
      ...files.list(skills).map(({ name }) => `${skills}/${name}/${SKILL_FILE}`),
    ];
    const pages = prompts
      .filter((path) => files.document(path)?.text.includes(word))
      .flatMap((path) => pagesNamedIn(project, path));
    return new Set(pages.flatMap((page) => /\/agents\/(.+)/.exec(page)?.[1] ?? []));
  });
}

/**
 * Whether a file in the agents' folder `top` claims no name, and a command or skill sends the model to it by its path.
 * It then works as a prompt without being loaded. One that has a description counts only where the built-in
 * general-purpose agent is sent to it.
 */
export function isReadAsPrompt(path: string, top: string, project: Project): boolean {
  const text = project.files.document(path)?.text ?? '';
  if (/^name:/m.test(text)) return false;
  const reader = /^description:/m.test(text) ? 'general-purpose' : '';
  return agentPathsIn(dirname(top), project, reader).has(relative(top, path));
}

/** Whether Markdown looks like a definition rather than notes, a template or a README. */
export function hasDescription(path: string, project: Project): boolean {
  return /^description:/m.test(frontmatterText(path, project) ?? '');
}

/** A command needs no frontmatter, so a file counts too that is not notes and has no working command beside it to serve. */
export function looksLikeCommand(path: string, project: Project): boolean {
  if (hasDescription(path, project)) return true;
  const folder = dirname(path);
  if (basename(folder) !== 'commands' || isCompanion(path)) return false;
  return project.files.list(folder).every(({ name }) => extension(name) === '.md');
}

/** A skill that is a loose Markdown file, has its name in the wrong case, or lies deeper than `depth` folders. */
export function straySkill(
  path: string,
  project: Project,
  folder: string,
  depth: number,
  standing: Place['standing'],
): Place | undefined {
  const found = extension(path) === '.md' ? below(path, folder) : undefined;
  if (!found) return undefined;
  const top = child(found.root, folder);
  const levels = found.rest.split('/').length - 1;
  const name = basename(path);
  const stray = (neverLoaded: string, belongsAt: string): Place => ({
    ...placeAt(found.root, project, standing),
    neverLoaded,
    belongsAt,
  });
  if (levels === 0) {
    if (/^(?:skill|readme|index)\.md$/i.test(name) || !hasDescription(path, project)) return undefined;
    return stray(`a skill is a folder that holds ${SKILL_FILE}`, `${top}/${stem(path)}/${SKILL_FILE}`);
  }
  if (
    name.toLowerCase() !== 'skill.md' ||
    (name === SKILL_FILE && levels <= depth) ||
    isBundledInSkill(path, top, project)
  )
    return undefined;
  if (name === SKILL_FILE) {
    const neverLoaded = `it looks for skills only ${depth === 1 ? 'one folder' : `${depth} folders`} deep`;
    return { ...placeAt(found.root, project, standing), neverLoaded };
  }
  const isBeside = project.files.list(dirname(path)).some((entry) => entry.name === SKILL_FILE);
  return isBeside ? undefined : stray(`the name must be exactly ${SKILL_FILE}`, child(dirname(path), SKILL_FILE));
}

/** As `straySkill`, for a runtime's own folders that it searches to any depth. */
export function straySkillIn(path: string, project: Project, folders: readonly string[]): Place | undefined {
  if (!path.includes('/skill')) return undefined;
  return folders.map((folder) => straySkill(path, project, folder, Infinity, 'own')).find(Boolean);
}
