import { basename, child, dirname } from '../../paths';
import { writtenTools } from '../../permissions/tool-list';
import type { AgentFile } from '../../project/agent-file';
import type { Project } from '../../project/project';
import type { Declaration, SymbolKind } from '../../project/symbols';
import type { Outcome } from '../../schema/schema';
import { plainText } from '../../syntax/dialects';
import { stringAt } from '../../syntax/tree';
import type { Locate, Place } from '../format';
import { firstOf, holderOf, inScope, inside, named, onlyAt, placeAt } from '../places';
import { instructionsNamed } from '../shared/instruction-places';
import { namedByKeyOrPath, namedByKeys } from '../shared/names';
import type { IgnoredGuard, KindWithTraits } from '../shared/rules/traits';
import { serverDeclarations } from '../shared/servers';
import { straySkillIn } from '../shared/strays';
import { skillNamedByKey, skillsIn } from '../skill-places';
import { opencodeConfig, opencodeFrontmatter } from './dialects';
import {
  alwaysDecides,
  CONFIG_NAMES,
  deciding,
  EDIT_TOOLS,
  permissionsIn,
  sessionPermissions,
  USER_FOLDER,
} from './permissions';

const MARKDOWN = ['.md'];
const SKILL_SKIPPED: Outcome = { severity: 'error', effect: 'OpenCode silently skips the skill' };
const AGENT_UNLIMITED: Outcome = {
  severity: 'error',
  effect: 'OpenCode loads the agent with no settings and every tool, or skips it',
};
const COMMAND_SPOILT: Outcome = {
  severity: 'warning',
  effect: 'OpenCode sends the frontmatter as part of the prompt, or skips the command',
};

/** OpenCode takes each folder's name in the singular too. */
function foldersFor(noun: string): string[] {
  return ['.opencode', USER_FOLDER].flatMap((top) => [`${top}/${noun}s`, `${top}/${noun}`]);
}

function own(noun: string, locateIn: (folder: string) => Locate): Locate {
  return firstOf(...foldersFor(noun).map(locateIn));
}

function namedByPath(symbol: SymbolKind): (file: AgentFile) => Declaration[] {
  return (file) => {
    const rest = /opencode\/(?:agent|command)s?\/(.*)\.md$/i.exec(file.path.slice(file.place.root.length))?.[1];
    return namedByKeyOrPath(file, symbol, rest ?? basename(file.path).slice(0, -3));
  };
}

function locateConfig(path: string, project: Project): Place | undefined {
  if (!CONFIG_NAMES.includes(basename(path))) return undefined;
  const folder = dirname(path);
  const root = holderOf(folder, '.opencode') ?? holderOf(folder, USER_FOLDER);
  if (root !== undefined) return placeAt(root, project);
  // Further down, a file of this name is as likely to be data about OpenCode as its configuration.
  const isConfig =
    folder === project.root ||
    project.files.isFolder(child(folder, '.opencode')) ||
    project.files.document(path)?.text.includes('opencode.ai/config.json');
  return isConfig ? placeAt(folder, project) : undefined;
}

function locateStray(path: string, project: Project): Place | undefined {
  if (path.endsWith('.md')) return straySkillIn(path, project, foldersFor('skill'));
  const root = holderOf(path, '.opencode/mcp.json');
  return root === undefined
    ? undefined
    : { ...placeAt(root, project), neverLoaded: 'servers go under "mcp" in opencode.json' };
}

export function isHiddenSkill(file: AgentFile, folder: string): boolean {
  const name = stringAt(file.data.root, 'name');
  return name !== undefined && deciding(sessionPermissions(file.project, folder), 'skill', name)?.action === 'deny';
}

const skill = {
  role: 'skill',
  extensions: MARKDOWN,
  dialect: opencodeFrontmatter,
  onSyntaxError: SKILL_SKIPPED,
  onDuplicateKey: SKILL_SKIPPED,
  onLostFrontmatter: SKILL_SKIPPED,
  wantsQuotes: true,
  literalPlaceholders: { variable: { advice: "Name files from the skill's folder." } },
  ignoredGuards: {
    'disable-model-invocation': {
      effect: 'the model can load the skill by itself',
      advice: 'Deny its name under "permission.skill" in opencode.json.',
      isCovered: (file) => isHiddenSkill(file, file.place.root),
    },
  },
  declarations: (file) => (file.entry('name') ? skillNamedByKey(file) : []),
} satisfies Partial<KindWithTraits>;

function deniesAll({ path, data }: AgentFile, names: string[]): boolean {
  const rules = permissionsIn(path, data.root);
  const tools = names.map((name) => name.toLowerCase()).map((name) => (EDIT_TOOLS.includes(name) ? 'edit' : name));
  return tools.length > 0 && tools.every((tool) => alwaysDecides(rules, tool, 'deny'));
}

const restrictsNothing: IgnoredGuard = {
  effect: 'the agent keeps every tool, and the key goes to the provider as a request field',
  advice: 'Deny tools under "permission".',
};

export const kinds: readonly KindWithTraits[] = [
  {
    id: 'opencode/instructions',
    role: 'instructions',
    extensions: MARKDOWN,
    locate: firstOf(
      inScope('user', named([`${USER_FOLDER}/AGENTS.md`])),
      instructionsNamed('AGENTS.md', 'shared'),
      instructionsNamed('CLAUDE.md', 'guest'),
    ),
    dialect: plainText,
    lacksImports: true,
  },
  {
    ...skill,
    id: 'opencode/skill',
    schema: 'opencode/skill',
    locate: own('skill', (folder) => skillsIn(folder, { depth: Infinity })),
  },
  {
    ...skill,
    id: 'opencode/guest-skill',
    schema: 'opencode/guest-skill',
    locate: firstOf(
      skillsIn('.agents/skills', { standing: 'shared', depth: Infinity }),
      skillsIn('.claude/skills', { standing: 'guest', depth: Infinity }),
    ),
  },
  {
    id: 'opencode/command',
    role: 'command',
    extensions: MARKDOWN,
    locate: own('command', (folder) => inside(folder)),
    dialect: opencodeFrontmatter,
    schema: 'opencode/command',
    onSyntaxError: COMMAND_SPOILT,
    onDuplicateKey: COMMAND_SPOILT,
    onLostFrontmatter: { severity: 'warning', effect: 'OpenCode does not read these keys' },
    wantsQuotes: true,
    literalPlaceholders: { variable: {} },
    declarations: namedByPath('command'),
  },
  {
    id: 'opencode/agent',
    role: 'subagent',
    extensions: MARKDOWN,
    locate: own('agent', (folder) => inside(folder)),
    dialect: opencodeFrontmatter,
    schema: 'opencode/agent',
    onSyntaxError: AGENT_UNLIMITED,
    onDuplicateKey: AGENT_UNLIMITED,
    onLostFrontmatter: AGENT_UNLIMITED,
    wantsQuotes: true,
    ignoredGuards: {
      disallowedTools: {
        ...restrictsNothing,
        isCovered: (file, { value }) => deniesAll(file, writtenTools(file.text, value)),
      },
      permissionMode: {
        ...restrictsNothing,
        isCovered: (file) => stringAt(file.data.root, 'permissionMode') === 'plan' && deniesAll(file, ['edit', 'bash']),
      },
    },
    declarations: namedByPath('subagent'),
  },
  {
    id: 'opencode/config',
    role: 'settings',
    extensions: ['.json', '.jsonc'],
    locate: locateConfig,
    dialect: opencodeConfig,
    schema: 'opencode/config',
    onSyntaxError: { severity: 'error', effect: 'OpenCode does not start' },
    declarations: (file) => [
      ...namedByKeys(file, 'subagent', file.node('agent')),
      ...namedByKeys(file, 'command', file.node('command')),
      ...serverDeclarations(file),
    ],
    servers: {
      key: 'mcp',
      providersKey: 'provider',
      foreignVariables: {
        pattern: /\$\{(?:env:)?([A-Za-z_]\w*)(?::-[^}]*)?\}/g,
        spell: (name) => `{env:${name}}`,
        effect: 'OpenCode does not expand this',
      },
    },
  },
  {
    id: 'opencode/misplaced',
    role: 'other',
    extensions: ['.md', '.json'],
    locate: onlyAt(['.opencode', USER_FOLDER], locateStray),
    dialect: plainText,
  },
];
