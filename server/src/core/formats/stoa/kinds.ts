import type { Assistant } from '../../features/assistant';
import { basename, child, stem } from '../../paths';
import type { AgentFile } from '../../project/agent-file';
import type { Declaration, Reference } from '../../project/symbols';
import { plainText, strictFrontmatter, strictJson } from '../../syntax/dialects';
import { isString, itemsOf, rangeInString, type StringNode } from '../../syntax/tree';
import type { Adoption, FileKind } from '../format';
import { below, placeAt } from '../places';
import { SKILL_FILE, skillFolderName } from '../skill-places';
import { firstProfile, PROFILE_FILE, SKILLS_FOLDER, walkSkills } from './walk';

export const PROFILE_KIND = 'stoa/profile';
export const MOVE_KIND = 'stoa/move';
export const AGENT_KIND = 'stoa/agent';

/** The profile's id and the agent file that it names. */
export function profileAgent(file: AgentFile): { id: StringNode; path: string } | undefined {
  const id = file.node('pokemon_id');
  if (!isString(id) || id.value === '') return undefined;
  return { id, path: file.project.absolute(`.claude/agents/${id.value}.md`, file.place.root) };
}

export function movesOf(file: AgentFile): StringNode[] {
  return itemsOf(file.node('moves')).filter(isString);
}

/** agora takes the name from the path; a `name` key that repeats it is renamed along with it. */
function namedByPath(file: AgentFile, declaration: Declaration): Declaration[] {
  const key = file.node('name');
  const repeats = isString(key) && key.value === declaration.name;
  return [repeats ? { ...declaration, range: rangeInString(file.text, key) } : declaration];
}

function profileDepth(path: string): { root: string; depth: number } | undefined {
  const found = basename(path) === PROFILE_FILE ? below(path, SKILLS_FOLDER) : undefined;
  return found && { root: found.root, depth: found.rest.split('/').length - 1 };
}

function adoptedAgent(file: AgentFile): Adoption[] {
  const agent = profileAgent(file);
  return agent ? [{ path: agent.path, kind: AGENT_KIND, place: file.place }] : [];
}

/** One profile makes every skill of the project a move, so the first speaks for all. */
function adoptedSkills({ path, place, project }: AgentFile): Adoption[] {
  if (firstProfile(place.root, project) !== path) return [];
  const folders = [...walkSkills(place.root, project).values()].flat();
  return folders.map((folder) => ({ path: child(folder, SKILL_FILE), kind: MOVE_KIND, place }));
}

export const kinds: readonly FileKind[] = [
  {
    id: PROFILE_KIND,
    role: 'other',
    extensions: ['.json'],
    locate(path, project) {
      const found = profileDepth(path);
      return found?.depth === 1 ? placeAt(found.root, project) : undefined;
    },
    dialect: strictJson,
    schema: PROFILE_KIND,
    onSyntaxError: { severity: 'error', effect: 'agora skips this profile' },
    adoptions: (file) => [...adoptedAgent(file), ...adoptedSkills(file)],
  },
  {
    id: 'stoa/misplaced-profile',
    role: 'other',
    extensions: ['.json'],
    locate(path, project) {
      const found = profileDepth(path);
      const neverLoaded = `a profile lies exactly one folder below ${SKILLS_FOLDER}`;
      return found && found.depth !== 1 ? { ...placeAt(found.root, project), neverLoaded } : undefined;
    },
    dialect: plainText,
  },
  {
    id: MOVE_KIND,
    role: 'skill',
    extensions: [],
    locate: () => undefined,
    dialect: strictFrontmatter,
    declarations: (file) =>
      namedByPath(file, { symbol: 'move', name: skillFolderName(file.path), carriedBy: 'folder', hasCopies: true }),
  },
  {
    id: AGENT_KIND,
    role: 'subagent',
    extensions: [],
    locate: () => undefined,
    dialect: strictFrontmatter,
    declarations: (file) => namedByPath(file, { symbol: 'subagent', name: stem(file.path), carriedBy: 'file' }),
  },
];

export const profileAssistant: Assistant = {
  kinds: [PROFILE_KIND],
  references(file) {
    const to = (node: StringNode): Pick<Reference, 'range'> & { type: 'name'; name: string } => ({
      type: 'name',
      name: node.value,
      range: rangeInString(file.text, node),
    });
    const agent = profileAgent(file);
    const moves = movesOf(file).map((node): Reference => ({ ...to(node), symbols: ['move'] }));
    return agent ? [{ ...to(agent.id), symbols: ['subagent'], definedIn: agent.path }, ...moves] : moves;
  },
};
