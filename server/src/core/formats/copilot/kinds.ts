import { stem } from '../../paths';
import type { AgentFile } from '../../project/agent-file';
import type { Declaration } from '../../project/symbols';
import type { Outcome } from '../../schema/schema';
import { jsonWithComments, plainText, strictJson, yamlFile } from '../../syntax/dialects';
import { firstOf, inScope, inside, named, onlyAt } from '../places';
import { instructionsNamed } from '../shared/instruction-places';
import { lenientFrontmatter } from '../shared/lenient-frontmatter';
import { namedByKeyOrPath, namedByKeys } from '../shared/names';
import type { KindWithTraits } from '../shared/rules/traits';
import { MODEL_ALIASES } from '../shared/rules/traits';
import { serverDeclarations } from '../shared/servers';
import { skillNamedByKey } from '../skill-places';
import { agentGuards } from './agent-guards';
import { whyOnlyAttached } from './attachments';
import { copilotFrontmatter } from './frontmatter';
import {
  agentsBelow,
  inClaudeAgents,
  inHooksFolder,
  isHidden,
  locateMcp,
  locateStray,
  own,
  RULE_ENDING,
  skillsBelow,
} from './places';
import { plugin } from './plugin';

const MARKDOWN = ['.md'];
const JSON_FILE = ['.json'];
const SKILL_REJECTED: Outcome = { severity: 'error', effect: 'Copilot rejects the skill' };
const AGENT_DROPPED: Outcome = { severity: 'error', effect: 'Copilot drops the agent' };

function agentName(file: AgentFile): Declaration[] {
  const rest = file.path.slice(file.path.lastIndexOf('/agents/') + '/agents/'.length);
  return namedByKeyOrPath(file, 'subagent', rest.replace(/(?:\.agent)?\.md$/, '').replaceAll('/', '--'));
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

const agent = {
  role: 'subagent',
  extensions: MARKDOWN,
  dialect: copilotFrontmatter,
  onSyntaxError: AGENT_DROPPED,
  onDuplicateKey: AGENT_DROPPED,
  onLostFrontmatter: AGENT_DROPPED,
  wantsQuotes: true,
  ignoredGuards: agentGuards,
  foreignModels: { aliases: MODEL_ALIASES, effect: 'as it knows no such alias' },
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
  {
    ...skill,
    id: 'copilot/skill',
    schema: 'copilot/skill',
    locate: own((folder) => skillsBelow(`${folder}/skills`)),
    strictSkillName: { reader: 'VS Code', effect: 'drops the skill' },
  },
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
    // A command that starts with anything but dashes loads, since it needs no frontmatter.
    onLostFrontmatter: { severity: 'error', effect: 'Copilot rejects the command, or reads none of its keys' },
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
  { ...agent, id: 'copilot/agent', schema: 'copilot/agent', locate: own(agentsBelow), whyIdle: whyOnlyAttached },
  {
    ...agent,
    id: 'copilot/guest-agent',
    schema: 'copilot/guest-agent',
    locate: onlyAt(inClaudeAgents.landmarks, (path, project) => {
      const place = inClaudeAgents(path, project);
      return place && { ...place, standing: 'guest' };
    }),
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
    hasHooks: true,
    alsoRunsClaudeHooks: true,
  },
  {
    id: 'copilot/settings',
    role: 'settings',
    extensions: JSON_FILE,
    locate: inScope('project', named(['.github/copilot/settings.json', '.github/copilot/settings.local.json'])),
    dialect: strictJson,
    schema: 'copilot/settings',
    onSyntaxError: { severity: 'error', effect: 'Copilot ignores these settings' },
    hasHooks: true,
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
    servers: { key: 'mcpServers' },
  },
  {
    id: 'copilot/guest-mcp',
    role: 'mcp',
    extensions: JSON_FILE,
    locate: inScope('project', named(['.mcp.json'], 'guest')),
    dialect: strictJson,
    declarations: (file) => namedByKeys(file, 'mcp-server', file.node('mcpServers')),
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
    servers: { key: 'servers' },
  },
  plugin,
  {
    id: 'copilot/setup-steps',
    role: 'other',
    extensions: ['.yml'],
    locate: named(['.github/workflows/copilot-setup-steps.yml'], 'shared'),
    dialect: yamlFile,
    schema: 'copilot/setup-steps',
    onSyntaxError: { severity: 'warning', effect: "Copilot's cloud agent may run none of these steps" },
  },
  {
    id: 'copilot/misplaced',
    role: 'other',
    extensions: [...MARKDOWN, ...JSON_FILE],
    locate: onlyAt(['.github', '.copilot'], locateStray),
    dialect: plainText,
  },
];
