import { child } from '../../paths';
import type { Format } from '../format';
import { absentHookScript } from '../shared/hooks/absent-hook-script';
import { claudeModelName } from '../shared/named-agents';
import { traitRules } from '../shared/rules';
import { editorSkillName } from '../shared/rules/editor-skill-name';
import { hookRunsTwice } from '../shared/rules/hook-runs-twice';
import { serverSecret } from '../shared/servers';
import { assistants } from './assistants';
import { copilotContext } from './context';
import { kinds } from './kinds';
import { copilotDroppedTool } from './rules/copilot-dropped-tool';
import { copilotHookInput } from './rules/copilot-hook-input';
import { copilotMatcherMisses } from './rules/copilot-matcher-misses';
import { copilotMissingApplyTo } from './rules/copilot-missing-apply-to';
import { copilotSkippedHook } from './rules/copilot-skipped-hook';
import { copilotUnenforcedDeny } from './rules/copilot-unenforced-deny';
import { copilotUnloadedImport } from './rules/copilot-unloaded-import';
import { copilotUnusableSkill } from './rules/copilot-unusable-skill';
import { copilotWiderEditTool } from './rules/copilot-wider-edit-tool';

/** The user's folder also holds sessions and logs, so only its agent files are named. */
const USER_FILES = [
  'copilot-instructions.md',
  'instructions',
  'skills',
  'agents',
  'hooks',
  'mcp-config.json',
  'settings.json',
];

export const copilot: Format = {
  id: 'copilot',
  name: 'Copilot',
  isRuntime: true,
  folders: ['.github', '.copilot', '.vscode'],
  surroundings: (_root, { home }) => [
    ...USER_FILES.map((name) => child(home, `.copilot/${name}`)),
    child(home, '.agents/skills'),
  ],
  context: copilotContext,
  kinds,
  rules: [
    ...traitRules,
    editorSkillName,
    hookRunsTwice,
    copilotDroppedTool,
    copilotHookInput,
    copilotMissingApplyTo,
    copilotMatcherMisses,
    claudeModelName,
    absentHookScript,
    serverSecret,
    copilotSkippedHook,
    copilotUnenforcedDeny,
    copilotUnloadedImport,
    copilotUnusableSkill,
    copilotWiderEditTool,
  ],
  assistants,
};
