import { basename, child, dirname, stem } from '../../paths';
import type { AgentFile } from '../../project/agent-file';
import type { Project } from '../../project/project';
import type { Declaration } from '../../project/symbols';
import type { Outcome } from '../../schema/schema';
import { jsonWithComments, plainText, strictJson } from '../../syntax/dialects';
import type { Place } from '../format';
import { below, holderOf, inside, named, placeAt } from '../places';
import { lenientFrontmatter } from '../shared/lenient-frontmatter';
import { namedByKeyOrPath } from '../shared/names';
import type { KindWithTraits } from '../shared/rules/traits';
import { serverDeclarations } from '../shared/servers';
import {
  amongAgents,
  firstOf,
  frontmatterText,
  inScope,
  instructionsNamed,
  isCompanion,
  isMentioned,
} from '../shared/stray-files';
import { straySkillIn } from '../shared/strays';
import { isBundledInSkill, skillNamedByKey, skillsIn } from '../skill-places';
import { copilotFrontmatter } from './frontmatter';

type Locate = KindWithTraits['locate'];

const MARKDOWN = ['.md'];
const JSON_FILE = ['.json'];
const RULE_ENDING = '.instructions.md';
const SKILL_REJECTED: Outcome = { severity: 'error', effect: 'Copilot rejects the skill' };
const AGENT_DROPPED: Outcome = { severity: 'error', effect: 'Copilot drops the agent' };

/** The same place under `.github` in a project and under `~/.copilot`. */
function own(locateIn: (folder: string) => Locate): Locate {
  return firstOf(inScope('project', locateIn('.github')), inScope('user', locateIn('.copilot')));
}

/** The search for skills goes to any depth, but not into a skill. */
function skillsBelow(folder: string, standing?: Place['standing']): Locate {
  const locate = skillsIn(folder, { standing, depth: Infinity });
  return (path, project) => {
    const place = locate(path, project);
    return place && !isBundledInSkill(path, child(place.root, folder), project) ? place : undefined;
  };
}

function holdsSuffixedAgents(folder: string, project: Project): boolean {
  return project.memo.get(`suffixed-agents:${folder}`, () =>
    project.files.list(folder).some(({ name }) => name.endsWith('.agent.md')),
  );
}

/** Copilot tries every Markdown file here, but notes and templates were never meant to be agents. */
function agentsBelow(folder: string): Locate {
  return (path, project) => {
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
  };
}

function agentName(file: AgentFile): Declaration[] {
  const rest = file.path.slice(file.path.lastIndexOf('/agents/') + '/agents/'.length);
  return namedByKeyOrPath(file, 'subagent', rest.replace(/(?:\.agent)?\.md$/, '').replaceAll('/', '--'));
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

const inHooksFolder = own((folder) => inside(`${folder}/hooks`));
const inClaudeAgents = inScope('project', agentsBelow('.claude'));
const locateMcp = own((folder) => named([folder === '.github' ? '.github/mcp.json' : '.copilot/mcp-config.json']));

function isHidden(place: Place | undefined, project: Project): place is Place {
  return place?.scope === 'project' && project.files.isFile(child(place.root, '.mcp.json'));
}

function hiddenMcp(path: string, project: Project): Place | undefined {
  const place = locateMcp(path, project);
  return isHidden(place, project) ? { ...place, neverLoaded: 'it reads .mcp.json in its place' } : undefined;
}

const skill = {
  role: 'skill',
  extensions: MARKDOWN,
  dialect: copilotFrontmatter,
  schema: 'copilot/guest-skill',
  onSyntaxError: SKILL_REJECTED,
  onDuplicateKey: SKILL_REJECTED,
  onLostFrontmatter: SKILL_REJECTED,
  wantsQuotes: true,
  // What typing a slash command does with arguments was not observed, only what the model's own call does.
  literalPlaceholders: {
    arguments: { severity: 'info' },
    position: { severity: 'info' },
    shell: { advice: 'Ask the model to run the command.' },
    variable: { advice: "Name files from the skill's folder." },
  },
  declarations: skillNamedByKey,
} satisfies Partial<KindWithTraits>;

const hasToolList = (file: AgentFile): boolean => file.entry('tools') !== undefined;

const agent = {
  role: 'subagent',
  extensions: MARKDOWN,
  dialect: copilotFrontmatter,
  onSyntaxError: AGENT_DROPPED,
  onDuplicateKey: AGENT_DROPPED,
  onLostFrontmatter: AGENT_DROPPED,
  wantsQuotes: true,
  ignoredGuards: {
    disallowedTools: {
      effect: 'the agent keeps these tools',
      advice: 'List the tools that it may use under "tools".',
      isCovered: (file) => file.place.standing === 'guest' && hasToolList(file),
    },
    permissionMode: {
      effect: "the agent works with the session's permissions",
      advice: 'Limit it with "tools".',
      isCovered: (file) => file.place.standing === 'guest' && hasToolList(file),
    },
  },
  declarations: agentName,
} satisfies Partial<KindWithTraits>;

export const kinds: readonly KindWithTraits[] = [
  {
    id: 'copilot/instructions',
    role: 'instructions',
    extensions: MARKDOWN,
    locate: firstOf(
      own((folder) => named([`${folder}/copilot-instructions.md`])),
      instructionsNamed('AGENTS.md', 'shared'),
      instructionsNamed('CLAUDE.md', 'guest'),
      instructionsNamed('GEMINI.md', 'guest'),
    ),
    dialect: plainText,
  },
  {
    id: 'copilot/rule',
    role: 'rule',
    extensions: MARKDOWN,
    locate: own((folder) => inside(`${folder}/instructions`, (rest) => rest.endsWith(RULE_ENDING))),
    dialect: lenientFrontmatter,
    schema: 'copilot/instructions',
    onLostFrontmatter: { severity: 'warning', effect: 'Copilot does not see "applyTo"' },
  },
  {
    id: 'copilot/guest-rule',
    role: 'rule',
    extensions: MARKDOWN,
    locate: inScope('project', inside('.claude/rules', undefined, 'guest')),
    dialect: lenientFrontmatter,
  },
  { ...skill, id: 'copilot/skill', schema: 'copilot/skill', locate: own((folder) => skillsBelow(`${folder}/skills`)) },
  {
    ...skill,
    id: 'copilot/guest-skill',
    locate: firstOf(
      skillsBelow('.agents/skills', 'shared'),
      inScope('project', skillsBelow('.claude/skills', 'guest')),
    ),
  },
  {
    ...skill,
    id: 'copilot/guest-command',
    role: 'command',
    locate: inScope(
      'project',
      inside('.claude/commands', (rest) => !rest.includes('/'), 'guest'),
    ),
    declarations: (file) => namedByKeyOrPath(file, 'skill', stem(file.path)),
  },
  {
    id: 'copilot/prompt',
    role: 'command',
    extensions: MARKDOWN,
    locate: inside('.github/prompts', (rest) => rest.endsWith('.prompt.md')),
    dialect: lenientFrontmatter,
    schema: 'copilot/prompt',
    onLostFrontmatter: { severity: 'warning', effect: 'VS Code does not see these keys' },
    literalPlaceholders: {
      arguments: { severity: 'info', respell: () => '${input:arguments}' },
      shell: { advice: 'Ask the model to run the command.' },
    },
    declarations: (file) => namedByKeyOrPath(file, 'command', stem(stem(file.path))),
  },
  { ...agent, id: 'copilot/agent', schema: 'copilot/agent', locate: own(agentsBelow) },
  {
    ...agent,
    id: 'copilot/guest-agent',
    schema: 'copilot/guest-agent',
    locate(path, project) {
      const place = inClaudeAgents(path, project);
      return place && { ...place, standing: 'guest' };
    },
  },
  {
    id: 'copilot/hooks',
    role: 'hooks',
    extensions: JSON_FILE,
    locate(path, project) {
      const place = inHooksFolder(path, project);
      // Hook scripts keep their own data beside them.
      const isHooks =
        place && /"hooks"|"(?:pre|post)ToolUse"|"sessionStart"/i.test(project.files.document(path)?.text ?? '');
      return isHooks ? place : undefined;
    },
    dialect: strictJson,
    schema: 'copilot/hooks',
    onSyntaxError: { severity: 'error', effect: 'Copilot runs no hook of this file' },
  },
  {
    id: 'copilot/settings',
    role: 'settings',
    extensions: JSON_FILE,
    locate: inScope('project', named(['.github/copilot/settings.json', '.github/copilot/settings.local.json'])),
    dialect: strictJson,
    schema: 'copilot/settings',
    onSyntaxError: { severity: 'error', effect: 'Copilot ignores these settings' },
  },
  {
    id: 'copilot/user-settings',
    role: 'settings',
    extensions: JSON_FILE,
    locate: inScope('user', named(['.copilot/settings.json'])),
    dialect: jsonWithComments,
    schema: 'copilot/settings',
  },
  {
    id: 'copilot/guest-settings',
    role: 'settings',
    extensions: JSON_FILE,
    locate: inScope('project', named(['.claude/settings.json'], 'guest')),
    dialect: strictJson,
  },
  {
    id: 'copilot/mcp',
    role: 'mcp',
    extensions: JSON_FILE,
    locate(path, project) {
      const place = locateMcp(path, project);
      return isHidden(place, project) ? undefined : place;
    },
    dialect: strictJson,
    schema: 'copilot/mcp',
    onSyntaxError: { severity: 'error', effect: 'Copilot starts none of these servers' },
    declarations: serverDeclarations,
  },
  {
    id: 'copilot/guest-mcp',
    role: 'mcp',
    extensions: JSON_FILE,
    locate: inScope('project', named(['.mcp.json'], 'guest')),
    dialect: strictJson,
    declarations: serverDeclarations,
  },
  {
    id: 'copilot/editor-mcp',
    role: 'mcp',
    extensions: JSON_FILE,
    // Many projects keep this file for the editor's sake alone, so it proves nothing.
    locate: named(['.vscode/mcp.json'], 'shared'),
    dialect: jsonWithComments,
    schema: 'copilot/editor-mcp',
    onSyntaxError: { severity: 'warning', effect: 'VS Code may start none of these servers' },
    declarations: serverDeclarations,
  },
  {
    id: 'copilot/misplaced',
    role: 'other',
    extensions: [...MARKDOWN, ...JSON_FILE],
    locate(path, project) {
      if (!path.includes('/.github/') && !path.includes('/.copilot/')) return undefined;
      if (!path.endsWith('.md')) return hiddenMcp(path, project);
      const stray = straySkillIn(path, project, ['.github/skills', '.copilot/skills']);
      return stray ?? strayRule(path, project) ?? strayPrompt(path, project) ?? strayInstructions(path, project);
    },
    dialect: plainText,
  },
];
