import { basename, child, dirname, stem } from '../../paths';
import type { Project } from '../../project/project';
import type { Locate, Place } from '../format';
import { below, firstOf, frontmatterText, holderOf, inScope, inside, named, onlyAt, placeAt } from '../places';
import { amongAgents, isCompanion, isMentioned, straySkillIn } from '../shared/strays';
import { isBundledInSkill, skillsIn } from '../skill-places';

export const RULE_ENDING = '.instructions.md';

/** The same place under `.github` in a project and under `~/.copilot`. */
export function own(locateIn: (folder: string) => Locate): Locate {
  return firstOf(inScope('project', locateIn('.github')), inScope('user', locateIn('.copilot')));
}

/** The search for skills goes to any depth, but not into a skill. */
export function skillsBelow(folder: string, standing?: Place['standing']): Locate {
  const locate = skillsIn(folder, { standing, depth: Infinity });
  return onlyAt([folder], (path, project) => {
    const place = locate(path, project);
    return place && !isBundledInSkill(path, child(place.root, folder), project) ? place : undefined;
  });
}

function holdsSuffixedAgents(folder: string, project: Project): boolean {
  return project.memo.get(`suffixed-agents:${folder}`, () =>
    project.files.list(folder).some(({ name }) => name.endsWith('.agent.md')),
  );
}

/** Copilot tries every Markdown file here, but notes and templates were never meant to be agents. */
export function agentsBelow(folder: string): Locate {
  return onlyAt([`${folder}/agents`], (path, project) => {
    const found = below(path, `${folder}/agents`);
    if (!found) return undefined;
    const mayBeNote =
      !path.endsWith('.agent.md') &&
      (found.rest.includes('/') ||
        isCompanion(path) ||
        path.endsWith('instructions.md') ||
        holdsSuffixedAgents(dirname(path), project));
    if (mayBeNote && frontmatterText(path, project) === undefined) return undefined;
    return amongAgents(path, placeAt(found.root, project), project);
  });
}

function strayRule(path: string, project: Project): Place | undefined {
  const found = below(path, '.github/instructions');
  if (!found || path.endsWith(RULE_ENDING) || isCompanion(path)) return undefined;
  if (!/^(?:applyTo|paths|globs):/m.test(frontmatterText(path, project) ?? '')) {
    const readers = ['.github/copilot-instructions.md', 'AGENTS.md', 'CLAUDE.md'];
    if (found.rest.includes('/') || isMentioned(path, found.root, readers, project)) return undefined;
  }
  const belongsAt = child(dirname(path), stem(path).replace(/[._-]instructions?$/, '') + RULE_ENDING);
  return { ...placeAt(found.root, project), neverLoaded: `its name does not end in ${RULE_ENDING}`, belongsAt };
}

function strayInstructions(path: string, project: Project): Place | undefined {
  const name = basename(path);
  const root = /^copilot[_.-]instructions?\.md$/.test(name) ? holderOf(path, `.github/${name}`) : undefined;
  if (root === undefined || name === 'copilot-instructions.md') return undefined;
  const belongsAt = child(root, '.github/copilot-instructions.md');
  return { ...placeAt(root, project), neverLoaded: 'the name must be copilot-instructions.md', belongsAt };
}

/** Workflows keep prompts of their own in this folder, so only a file with a prompt's keys counts. */
function strayPrompt(path: string, project: Project): Place | undefined {
  const found = below(path, '.github/prompts');
  if (!found || path.endsWith('.prompt.md') || isCompanion(path)) return undefined;
  if (!/^(?:agent|mode):/m.test(frontmatterText(path, project) ?? '')) return undefined;
  const belongsAt = child(dirname(path), `${stem(path)}.prompt.md`);
  return { ...placeAt(found.root, project), neverLoaded: 'its name does not end in .prompt.md', belongsAt };
}

function strayAgent(path: string, project: Project): Place | undefined {
  const name = basename(path);
  const root = name.endsWith('.agent.md') ? holderOf(path, `.github/${name}`) : undefined;
  if (root === undefined) return undefined;
  const belongsAt = child(root, `.github/agents/${name}`);
  return { ...placeAt(root, project), neverLoaded: 'it looks for agents in .github/agents', belongsAt };
}

export const inHooksFolder = own((folder) => inside(`${folder}/hooks`));
export const inClaudeAgents = inScope('project', agentsBelow('.claude'));
export const locateMcp = own((folder) =>
  named([folder === '.github' ? '.github/mcp.json' : '.copilot/mcp-config.json']),
);

export function isHidden(place: Place | undefined, project: Project): place is Place {
  return place?.scope === 'project' && project.files.isFile(child(place.root, '.mcp.json'));
}

function hiddenMcp(path: string, project: Project): Place | undefined {
  const place = locateMcp(path, project);
  return isHidden(place, project) ? { ...place, neverLoaded: 'it reads .mcp.json in its place' } : undefined;
}

export function locateStray(path: string, project: Project): Place | undefined {
  if (!path.endsWith('.md')) return hiddenMcp(path, project);
  const stray = straySkillIn(path, project, ['.github/skills', '.copilot/skills']);
  return (
    stray ??
    strayRule(path, project) ??
    strayPrompt(path, project) ??
    strayInstructions(path, project) ??
    strayAgent(path, project)
  );
}
