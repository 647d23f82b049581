import { child } from '../../paths';
import type { Format } from '../format';
import { absentHookScript } from '../shared/hooks/absent-hook-script';
import { claudeModelName, repeatedAgentName } from '../shared/named-agents';
import { traitRules } from '../shared/rules';
import { serverSecret } from '../shared/servers';
import { assistants } from './assistants';
import { context } from './context';
import { kinds } from './kinds';
import { agentTemplate } from './rules/gemini-agent-template';
import { agentTool } from './rules/gemini-agent-tool';
import { commandPlaceholder } from './rules/gemini-command-placeholder';
import { deadCondition } from './rules/gemini-dead-condition';
import { failedImport } from './rules/gemini-failed-import';
import { foreignTool } from './rules/gemini-foreign-tool';
import { ineffectiveHook } from './rules/gemini-ineffective-hook';
import { onlyShell } from './rules/gemini-only-shell';
import { replacedPolicies } from './rules/gemini-replaced-policies';
import { serverName } from './rules/gemini-server-name';
import { shadowedSkill } from './rules/gemini-shadowed-skill';
import { timeoutUnit } from './rules/gemini-timeout-unit';
import { toolBrackets } from './rules/gemini-tool-brackets';
import { unloadedPolicy } from './rules/gemini-unloaded-policy';
import { weakDeny } from './rules/gemini-weak-deny';
import { INSTRUCTIONS } from './settings';

/** The user's folder also holds the login and transcripts, so only its agent files are named. */
const USER_FILES = [INSTRUCTIONS, 'settings.json', 'agents', 'commands', 'policies', 'skills'];

export const geminiCli: Format = {
  id: 'gemini-cli',
  name: 'Gemini CLI',
  isRuntime: true,
  folders: ['.gemini', '.agents'],
  skippedFolders: ['.gemini/tmp', '.gemini/history', '.gemini/worktrees'],
  surroundings: (_, { home }) => [
    ...USER_FILES.map((name) => child(home, `.gemini/${name}`)),
    child(home, '.agents/skills'),
  ],
  kinds,
  rules: [
    ...traitRules,
    absentHookScript,
    claudeModelName,
    repeatedAgentName,
    serverSecret,
    agentTemplate,
    agentTool,
    commandPlaceholder,
    deadCondition,
    failedImport,
    foreignTool,
    ineffectiveHook,
    replacedPolicies,
    serverName,
    shadowedSkill,
    timeoutUnit,
    toolBrackets,
    unloadedPolicy,
    weakDeny,
    onlyShell,
  ],
  assistants,
  context,
};
