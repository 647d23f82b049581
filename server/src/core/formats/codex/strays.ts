// Files that were meant for Codex, and lie where it never looks.
import { child, extension } from '../../paths';
import type { Project } from '../../project/project';
import { plainText } from '../../syntax/dialects';
import type { FileKind, Place } from '../format';
import { below, frontmatterText, onlyAt, placeAt } from '../places';
import { straySkill } from '../shared/strays';
import { CONFIG, fallbackNames, INSTRUCTIONS, instructionFilesIn, SKILL_DEPTH } from './settings';

function whyNeverLoaded(
  path: string,
  rest: string,
  root: string,
  project: Project,
): Pick<Place, 'neverLoaded' | 'belongsAt'> | undefined {
  if (rest === INSTRUCTIONS && root !== project.host.home) {
    const isPointedAt = project.files.document(child(root, INSTRUCTIONS))?.text.includes(`.codex/${INSTRUCTIONS}`);
    if (isPointedAt || project.files.document(child(root, CONFIG))?.text.includes(`${INSTRUCTIONS}"`)) return undefined;
    return {
      neverLoaded: `a project's ${INSTRUCTIONS} belongs beside .codex, not in it`,
      belongsAt: child(root, INSTRUCTIONS),
    };
  }
  if (
    /^(?:config\.(?:json|ya?ml)|settings\.json|\.?mcp\.json)$/.test(rest) &&
    !project.files.exists(child(root, CONFIG))
  ) {
    return { neverLoaded: `its settings and MCP servers are in ${CONFIG}` };
  }
  if (/^rules\/.+\/.+\.rules$/.test(rest)) {
    return {
      neverLoaded: 'it does not look in subfolders of .codex/rules',
      belongsAt: `${root}/.codex/rules${path.slice(path.lastIndexOf('/'))}`,
    };
  }
  const folder =
    extension(path) === '.md' && !/\/readme\.md$/i.test(path)
      ? /^(agents|rules|prompts|commands)\//.exec(rest)?.[1]
      : undefined;
  if (!folder || frontmatterText(path, project) === undefined) return undefined;
  if (folder === 'rules')
    return { neverLoaded: `.codex/rules holds command rules, and instructions belong in ${INSTRUCTIONS}` };
  if (folder !== 'agents') return { neverLoaded: 'it has no custom commands, and calls a skill as $name instead' };
  return project.files.exists(path.replace(/md$/, 'toml'))
    ? undefined
    : { neverLoaded: 'its subagents are TOML files' };
}

export const stray: FileKind = {
  id: 'codex/stray',
  role: 'other',
  extensions: ['.md', '.json', '.yaml', '.yml', '.rules'],
  locate: onlyAt(['.codex', '.agents/skills'], (path, project) => {
    const found = below(path, '.codex');
    if (!found) return straySkill(path, project, '.agents/skills', SKILL_DEPTH, 'shared');
    const why = whyNeverLoaded(path, found.rest, found.root, project);
    return why
      ? { ...placeAt(found.root, project), ...why }
      : straySkill(path, project, '.codex/skills', SKILL_DEPTH, 'own');
  }),
  dialect: plainText,
};

/** An early spelling, which some other programs still read. */
export const singular: FileKind = {
  id: 'codex/singular-instructions',
  role: 'other',
  extensions: ['.md'],
  locate: onlyAt(['AGENT.md'], (path, project) => {
    const { root } = project;
    if (path !== child(root, 'AGENT.md') || instructionFilesIn(project, root, fallbackNames(project, root)).length > 0)
      return undefined;
    const [neverLoaded, belongsAt] = [`the name must be ${INSTRUCTIONS}`, child(root, INSTRUCTIONS)];
    return { ...placeAt(root, project, 'shared'), highestSeverity: 'info', neverLoaded, belongsAt };
  }),
  dialect: plainText,
};
